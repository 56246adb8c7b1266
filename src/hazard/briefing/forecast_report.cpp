// The report of a forecast: its answer on a map that zooms and steps through time, and then the details.

#include <nlohmann/json.hpp>

#include "hazard/briefing/handouts.hpp"
#include "hazard/ensemble/ensemble_report.hpp"
#include "io/base64.hpp"
#include "io/map/hazard_maps.hpp"
#include "io/map/overlay.hpp"
#include "run/report/report_parts.hpp"

namespace scoria {
namespace {

using Json = nlohmann::json;

constexpr int frame_count = 25;
constexpr int relief_pixels = 1600;
constexpr std::size_t most_mapped_targets = 20000;
constexpr std::size_t most_listed_targets = 15;

std::string png_address(const std::string& png) {
    return "data:image/png;base64," + base64(png);
}

// Leaflet takes y before x.
Json corners_of(Point north_west, Point south_east) {
    return {{south_east.y, north_west.x}, {north_west.y, south_east.x}};
}

Json path_of(std::span<const Point> points) {
    Json path = Json::array();
    for (const Point point : points)
        path.push_back({std::round(10 * point.y) / 10, std::round(10 * point.x) / 10});
    return path;
}

Json relief_of(const MapContent& sheet, const MapView& view) {
    Canvas canvas(view.box.width, view.box.height);
    draw_ground(canvas, view, sheet);
    return {{"image", png_address(canvas.png())},
            {"corners", corners_of(view.north_west, view.to_map(view.box.right(), view.box.bottom()))}};
}

// The cells that any member reaches, and how many have by the time of each frame.
struct ArrivalCounts {
    std::vector<std::uint32_t> cells;
    std::vector<std::array<int, frame_count>> first_in;
};

ArrivalCounts count_arrivals(const std::filesystem::path& folder, const Outlook& outlook,
                             std::span<const float> times) {
    ArrivalCounts counts;
    for (std::uint32_t cell = 0; cell < outlook.grid().size(); ++cell) {
        if (outlook.odds.probability[cell] > 0) counts.cells.push_back(cell);
    }
    counts.first_in.resize(counts.cells.size());
    for (const std::int64_t number : outlook.tally.done) {
        for (const ReachedCell& reached : finished_member(folder, number).cells) {
            const std::ptrdiff_t frame =
                std::ranges::lower_bound(times.first(frame_count - 1), reached.arrival) - times.begin();
            ++counts.first_in.at(std::ranges::lower_bound(counts.cells, reached.cell) - counts.cells.begin())
                  .at(frame);
        }
    }
    return counts;
}

void add_frames(Json& map, const std::filesystem::path& folder, const Outlook& outlook) {
    const Grid& grid = outlook.grid();
    std::array<float, frame_count> times{};
    for (int i = 0; i < frame_count; ++i)
        times.at(i) =
            single(std::lerp(outlook.known_until(), outlook.scenario().duration, i / (frame_count - 1.0)));
    const ArrivalCounts counts = count_arrivals(folder, outlook, times);
    std::vector<Colour> palette(chance_colours.begin(), chance_colours.end());
    palette.push_back(mapped_lava_colour);
    Overlay overlay(grid, counts.cells, palette);
    std::vector<int> arrived(counts.cells.size());
    for (int frame = 0; frame < frame_count; ++frame) {
        for (std::size_t i = 0; i < arrived.size(); ++i) {
            arrived[i] += counts.first_in[i].at(frame);
            const bool is_mapped = outlook.last_seen != nullptr && outlook.last_seen->lava[counts.cells[i]];
            const double chance = arrived[i] / static_cast<double>(outlook.tally.done.size());
            if (arrived[i] > 0)
                overlay.set(counts.cells[i], is_mapped ? palette.size() - 1 : chance_class_of(chance));
        }
        map["frames"].push_back({{"time", times.at(frame)},
                                 {"label", time_text(outlook.scenario(), times.at(frame))},
                                 {"image", png_address(overlay.png())}});
    }
    map["corners"] = corners_of(overlay.north_west(), overlay.south_east());
    for (std::size_t i = 0; i < palette.size(); ++i) {
        if (i < chance_classes.size()) map["key"].push_back({palette[i].css(), chance_class_text(i) + "%"});
        if (i == chance_classes.size() && outlook.last_seen != nullptr)
            map["key"].push_back({palette[i].css(), "observed"});
    }
}

PageRow row_of(const Exposure& one, const Scenario& scenario) {
    const std::string chance = one.is_reached           ? "reached"
                               : std::isnan(one.chance) ? one.target->why_unknown()
                                                        : phrases_in("en").percent(one.chance);
    PageRow row = {one.target->name, chance};
    for (const float time : {one.earliest, one.likely, one.latest})
        row.push_back(std::isnan(time) ? "–" : phrases_in("en").time(scenario, time));
    return row;
}

Json places_of(std::span<const Exposure> exposures, const Scenario& scenario) {
    Json places = Json::array();
    for (const Exposure& one : exposures.first(std::min(exposures.size(), most_mapped_targets))) {
        if (one.target->cells.empty()) continue;
        Json& place = places.emplace_back(Json{{"row", row_of(one, scenario)}, {"earliest", one.earliest}});
        for (const FeaturePart& part : one.target->parts) place["paths"].push_back(path_of(part.rings[0]));
    }
    return places;
}

std::string map_of(const std::filesystem::path& folder, const Outlook& outlook,
                   std::span<const Exposure> exposures) {
    MapContent sheet = ensemble_sheet(outlook.family, {});
    sheet.cover = [](Point /*place*/) { return Cover{}; };
    Json map = {{"places", places_of(exposures, outlook.scenario())},
                {"vents", Json::array()},
                {"barriers", Json::array()}};
    add_frames(map, folder, outlook);
    for (const Json& corner : map["corners"]) sheet.subject.push_back({corner[1], corner[0]});
    const Box room{0, 0, relief_pixels, relief_pixels};
    map["relief"] = {relief_of(sheet, frame_grid(outlook.grid(), room)),
                     relief_of(sheet, frame_map(sheet, room))};
    for (const Vent& vent : sheet.vents) map["vents"].push_back(path_of(vent.path));
    for (const MapMarks& walls : sheet.marks) {
        for (const std::vector<Point>& wall : walls.paths) map["barriers"].push_back(path_of(wall));
    }
    return map.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void add_places_at_risk(Page& page, std::span<const Exposure> exposures, const Scenario& scenario) {
    if (exposures.empty()) return;
    std::vector<PageRow> rows = {{"Place", "Chance", "Earliest", "Likely", "Latest"}};
    std::size_t at_risk = 0;
    for (const Exposure& one : exposures) {
        if (one.chance > 0 && !one.is_reached && ++at_risk <= most_listed_targets)
            rows.push_back(row_of(one, scenario));
    }
    page.heading("Places at risk");
    if (at_risk > 0) page.table(rows);
    page.paragraph(
        filled(phrases_in("en").counts, at_risk, std::ranges::count(exposures, true, &Exposure::is_reached)) +
        " Arrival times are of the members that arrive.");
}

}  // namespace

void write_forecast_report(ResultFolder& folder, const Outlook& outlook) {
    const Scenario& scenario = outlook.scenario();
    const Tally& tally = outlook.tally;
    const std::vector<Exposure> exposures = exposures_of(outlook);
    Page page(scenario.heading(),
              fmt::format("A forecast of {} members until {}, {}", tally.done.size(),
                          time_text(scenario, scenario.duration),
                          outlook.last_seen != nullptr
                              ? "from the observation at " + time_text(scenario, outlook.known_until())
                              : "with no observations"));
    page.figures({{area_text(outlook.new_area(0.5)), "of new ground is likely to be covered"},
                  {area_text(outlook.new_area(0.05)), "has a chance of 5% or more"},
                  {length_text(percentile_of(tally.runouts, 50)), "median run-out"},
                  {length_text(percentile_of(tally.runouts, 90)), "run-out that 10% exceed"}});
    page.zoomable_map(map_of(folder.path(), outlook, exposures));
    add_places_at_risk(page, exposures, scenario);
    page.list(tally.warnings, true);
    page.folded("Maps, members, inputs and limits", [&] {
        add_ensemble_details(page, folder, outlook.family, outlook.targets, tally, outlook.odds);
    });
    folder.write("report.html", page.html());
}

}  // namespace scoria
