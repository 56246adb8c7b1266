#include "hazard/compare.hpp"

#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "core/text.hpp"
#include "hazard/ensemble/ensemble_report.hpp"
#include "hazard/result_rasters.hpp"
#include "io/map/footprint.hpp"
#include "io/map/hazard_maps.hpp"
#include "io/raster_file.hpp"
#include "run/folder/summary.hpp"
#include "scenario/tables/delimited_text.hpp"
#include "scenario/text_file.hpp"

namespace scoria {
namespace {

namespace fs = std::filesystem;

constexpr const char* comparison_digest = "comparison";

// What a targets.csv says of one target. Its arrival is the median.
struct TargetRow {
    std::vector<std::string> identity;  // name, kind, x and y
    double chance = NAN;
    double arrival = NAN;
};

std::vector<TargetRow> targets_in(const ResultRasters& result) {
    if (!fs::exists(result.folder / "targets.csv")) return {};
    const std::vector<TextRow> rows =
        split_rows(read_text_file(result.folder / "targets.csv", "the table"), ',');
    std::vector<TargetRow> targets;
    for (std::size_t i = 1; i < rows.size(); ++i) {
        std::vector<std::string> cells = rows[i].cells;
        const auto number = [&](const char* heading) {
            const std::size_t column = std::ranges::find(rows[0].cells, heading) - rows[0].cells.begin();
            return column < cells.size() ? parse_number(cells[column]).value_or(NAN) : NAN;
        };
        TargetRow target{{},
                         number("probability"),
                         number(result.is_an_ensemble ? "arrival_time_p50_s" : "arrival_time_s")};
        cells.resize(4);
        if (cells[0].starts_with('\'') && text_cell(cells[0].substr(1)) == quoted_cell(cells[0]))
            cells[0].erase(0, 1);
        target.identity = cells;
        targets.push_back(target);
    }
    return targets;
}

using TargetPair = std::pair<TargetRow, TargetRow>;

// From the greatest change of chance.
std::vector<TargetPair> paired_targets(const ResultRasters& before, const ResultRasters& after,
                                       double shift) {
    std::map<std::vector<std::string>, TargetPair> by_identity;
    for (TargetRow& target : targets_in(before)) {
        target.arrival += shift;
        by_identity[target.identity] = {target, {target.identity}};
    }
    for (const TargetRow& target : targets_in(after)) by_identity[target.identity].second = target;
    std::vector<TargetPair> pairs;
    pairs.reserve(by_identity.size());
    for (const auto& [identity, pair] : by_identity) pairs.push_back(pair);
    std::ranges::stable_sort(pairs, std::greater(), [](const TargetPair& pair) {
        return std::pair(std::fmax(std::abs(pair.second.chance - pair.first.chance), 0),
                         std::fmax(pair.second.chance, 0));
    });
    return pairs;
}

void add_target_changes(Page& page, ResultFolder& folder, std::span<const TargetPair> pairs,
                        const Scenario& scenario) {
    folder.remove("changes.csv");
    if (pairs.empty()) return;
    std::string text =
        "name,kind,x,y,probability_before,probability_after,arrival_time_before_s,arrival_time_after_s\n";
    std::vector<PageRow> rows = {
        {"Target", "Chance before", "Chance after", "Median arrival before", "Median arrival after"}};
    for (const auto& [before, after] : pairs) {
        const std::vector<std::string>& identity = after.identity;
        text += fmt::format("{},{},{},{},{},{},{},{}\n", text_cell(identity[0]), identity[1], identity[2],
                            identity[3], number_cell(before.chance), number_cell(after.chance),
                            number_cell(before.arrival), number_cell(after.arrival));
        const auto percent = [](double chance) {
            return std::isnan(chance) ? "unknown" : fmt::format("{:.3g}%", 100 * chance);
        };
        const auto when = [&scenario](double time) {
            return std::isnan(time) ? "–" : time_text(scenario, time);
        };
        if (before.chance > 0 || after.chance > 0)
            rows.push_back({identity[0], percent(before.chance), percent(after.chance), when(before.arrival),
                            when(after.arrival)});
    }
    folder.write("changes.csv", text);
    page.heading("Roads and buildings");
    if (rows.size() > 1) page.table(rows, "changes.csv");
    if (rows.size() == 1) page.paragraph("Neither reaches any.");
}

// The nearest cell's value, so that a run stays 0 or 1.
Raster moved_onto(const Grid& grid, const Raster& raster) {
    const Projection project(grid.crs == raster.grid.crs ? "" : grid.crs, raster.grid.crs);
    return sample(grid, [&](Point place) {
        const std::optional<Point> there = project(place);
        if (!there || !raster.grid.contains(*there)) return no_data;
        const auto [column, row] = raster.grid.cell_at(*there);
        return raster.has_data(column, row) ? raster.at(column, row) : no_data;
    });
}

Raster difference_of(Raster after, const Raster& before, double shift = 0) {
    for (std::size_t i = 0; i < after.values.size(); ++i) after.values[i] -= before.values[i] + single(shift);
    return after;
}

ResultChange areas_of(const Raster& before, const Raster& change) {
    ResultChange areas;
    const double cell = change.grid.cell_area();
    for (std::size_t i = 0; i < change.values.size(); ++i) {
        if (std::isnan(change.values[i])) continue;
        areas.area_before += cell * before.values[i];
        (change.values[i] > 0 ? areas.area_gained : areas.area_spared) += cell * std::abs(change.values[i]);
    }
    areas.area_after = areas.area_before + areas.area_gained - areas.area_spared;
    return areas;
}

void add_maps(Page& page, ResultFolder& folder, MapContent sheet, const std::array<const Raster*, 2>& chances,
              const std::array<std::string, 2>& names, const Raster& change) {
    for (const Raster* const chance : chances) {
        Raster reached = *chance;
        for (float& value : reached.values) value = value > 0 ? 1 : 0;
        add_extremes(reached, sheet.subject);
    }
    const auto add = [&](const char* file, const std::string& png) {
        folder.write(file, png);
        page.picture(png, sheet.subtitle);
    };
    sheet.subtitle = fmt::format("How the chance of lava changes from {} to {}", names[0], names[1]);
    add("change.png", change_map(sheet, change, *chances[1]));
    page.side_by_side([&] {
        for (std::size_t i = 0; i < 2; ++i) {
            MapContent own = sheet;
            own.subtitle = sheet.subtitle = (i == 0 ? "Before: " : "After: ") + names.at(i);
            if (i == 0) own.marks.clear();  // they are the second's
            add(i == 0 ? "before.png" : "after.png", probability_map(own, *chances.at(i)));
        }
    });
}

}  // namespace

ResultChange compare_results(const fs::path& first, const fs::path& second, const fs::path& folder) {
    const ResultRasters before(first);
    const ResultRasters after(second);
    const Raster chance_before = moved_onto(after.grid(), before.probability);
    const Raster change = difference_of(after.probability, chance_before);
    if (std::ranges::all_of(change.values, [](float value) { return std::isnan(value); }))
        throw InputError("{} and {} have no ground in common", first.string(), second.string());
    const double shift =
        before.time_zero && after.time_zero ? seconds_after(*after.time_zero, *before.time_zero) : 0;
    ResultChange result = areas_of(chance_before, change);
    if (before.duration + shift != after.duration)
        result.warnings.push_back(
            fmt::format("the first ends at {} and the second at {}, and each is taken at its end",
                        format_duration(before.duration + shift), format_duration(after.duration)));
    const std::string source =
        (fs::exists(second / "scenario.toml") ? second / "scenario.toml" : second / "../scenario.toml")
            .string();
    const Family family(RunSettings().document_of(source), source);
    const std::vector<Target> targets =
        read_targets(family.median().scenario, *family.median().setup.terrain, result.warnings);

    ResultFolder out(folder);
    if (read_summary(folder).value_or(Summary{comparison_digest, false, false, {}}).scenario_digest !=
        comparison_digest)
        throw InputError("{} holds other results; choose another folder with -o", folder.string());
    out.refuse_to_replace_others(std::vector<std::string>{"change.tif", "delay.tif", "change.png",
                                                          "before.png", "after.png", "changes.csv",
                                                          "report.html", "summary.json"});
    const std::map<std::string, std::string> origin = {{"SCORIA_BEFORE", first.string()},
                                                       {"SCORIA_AFTER", second.string()}};
    out.write_raster("change", change, {"Chance of lava after, less that before", "1", origin});
    out.write_raster("delay",
                     difference_of(after.arrival[1], moved_onto(after.grid(), before.arrival[1]), shift),
                     {"Median arrival after, less that before", "s", origin});
    Page page("What has changed", fmt::format("From {} to {}. Each area counts ground by its chance of lava.",
                                              first.string(), second.string()));
    page.figures({{area_text(result.area_before), "covered before"},
                  {area_text(result.area_after), "covered after"},
                  {area_text(result.area_spared), "spared"},
                  {area_text(result.area_gained), "newly at risk"}});
    page.list(result.warnings, true);
    MapContent sheet = ensemble_sheet(family, targets);
    if (family.as_written().title.empty()) sheet.title = "What has changed";
    add_maps(page, out, sheet, {&chance_before, &after.probability}, {first.string(), second.string()},
             change);
    add_target_changes(page, out, paired_targets(before, after, shift), family.as_written());
    out.write("report.html", page.html());
    const nlohmann::json summary = {{"status", "finished"},
                                    {"scenario_digest", comparison_digest},
                                    {"before", first.string()},
                                    {"after", second.string()},
                                    {"area_before_m2", result.area_before},
                                    {"area_after_m2", result.area_after},
                                    {"area_spared_m2", result.area_spared},
                                    {"area_gained_m2", result.area_gained},
                                    {"warnings", result.warnings}};
    out.write("summary.json", summary.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + "\n");
    return result;
}

}  // namespace scoria
