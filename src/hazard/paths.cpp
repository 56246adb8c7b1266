#include "hazard/paths.hpp"

#include <fmt/format.h>

#include <set>

#include "hazard/ensemble/ensemble_report.hpp"
#include "io/map/qgis_style.hpp"
#include "io/outline.hpp"
#include "io/raster_file.hpp"
#include "io/vector_writer.hpp"
#include "run/observations.hpp"
#include "simulation/fields.hpp"
#include "world/descent.hpp"
#include "world/sea.hpp"

namespace scoria {
namespace {

constexpr double least_drained = 0.002;  // of the map, that a line of the network or a catchment drains
constexpr int starts_on_a_fissure = 12;
constexpr std::array catchment_colours = {Colour::hex(0xf4a259), Colour::hex(0x8cb369),
                                          Colour::hex(0xb388eb), Colour::hex(0xf4e285),
                                          Colour::hex(0xf7aef8), Colour::hex(0x72ddf7)};

using CellLine = std::vector<std::uint32_t>;

// With every barrier, whenever it is built, and any mapped flow.
Raster ground_with_barriers(const Setup& setup) {
    Setup bare{.terrain = setup.terrain, .vents = {}, .old_flow = setup.old_flow};
    for (Command command : setup.commands) {
        command.time = 0;
        if (command.change.is<Wall>()) bare.commands.push_back(command);
    }
    return surface_raster(Simulation(bare, {}).world());
}

// The cells from which lines start, with their names.
std::map<std::uint32_t, std::string> starts_of(const Variant& median,
                                               std::span<const Observation> observations) {
    const Raster& terrain = *median.setup.terrain;
    std::map<std::uint32_t, std::string> starts;
    for (std::size_t i = 0; i < median.setup.vents.size(); ++i) {
        const Vent& vent = median.setup.vents[i];
        for (int k = 0; k < starts_on_a_fissure && !median.scenario.vents[i].is_drawn(); ++k) {
            const CellIndex cell = terrain.grid.cell_at(vent.along(k / (starts_on_a_fissure - 1.0)));
            if (terrain.has_data(cell.column, cell.row))
                starts.emplace(terrain.grid.index(cell.column, cell.row),
                               vent.name.empty() ? fmt::format("vent {}", i) : vent.name);
        }
    }
    std::optional<std::uint32_t> lowest;
    for (std::uint32_t cell = 0; cell < terrain.values.size() && !observations.empty(); ++cell) {
        if (observations.back().lava[cell] && (!lowest || terrain.values[cell] < terrain.values[*lowest]))
            lowest = cell;
    }
    if (lowest) starts.emplace(*lowest, "observed front");
    return starts;
}

// Each line runs from a head to the first that it joins.
std::vector<CellLine> network_of(const Descent& descent, std::uint32_t least) {
    std::vector<bool> is_fed(descent.next.size());
    for (std::uint32_t cell = 0; cell < is_fed.size(); ++cell) {
        if (descent.upstream[cell] >= least) is_fed[descent.next[cell]] = true;
    }
    std::vector<bool> is_drawn(is_fed.size());
    std::vector<CellLine> lines;
    for (std::uint32_t head = 0; head < is_fed.size(); ++head) {
        if (descent.upstream[head] < least || is_fed[head]) continue;
        CellLine& line = lines.emplace_back(1, head);
        for (; !is_drawn[line.back()] && descent.next[line.back()] != line.back();
             line.push_back(descent.next[line.back()]))
            is_drawn[line.back()] = true;
    }
    return lines;
}

// By their outlets, numbered from 1. Those of the starts come first.
std::map<std::uint32_t, float> number_catchments(const Descent& descent,
                                                 const std::map<std::uint32_t, std::string>& starts,
                                                 std::uint32_t least) {
    std::map<std::uint32_t, float> numbers;
    const auto add = [&numbers](std::uint32_t outlet) { numbers.emplace(outlet, numbers.size() + 1); };
    for (const auto& [cell, name] : starts) add(descent.outlet[cell]);
    for (std::uint32_t cell = 0; cell < descent.next.size(); ++cell) {
        if (descent.next[cell] == cell && descent.upstream[cell] >= least) add(cell);
    }
    return numbers;
}

VectorLayer catchment_layer(const Raster& numbers, const std::set<float>& with_starts) {
    VectorLayer layer{"catchments", {"catchment", "area_m2", "has_vent"}};
    for (auto& [number, parts] : parts_by_value(numbers)) {
        const float value = static_cast<float>(number);
        layer.rows.push_back(
            {"",
             std::move(parts),
             {value,
              numbers.grid.cell_area() * static_cast<double>(std::ranges::count(numbers.values, value)),
              with_starts.contains(value) ? 1.0 : 0.0}});
    }
    return layer;
}

std::string paths_map(MapContent sheet, const VectorLayer& lines, const Raster& numbers,
                      const std::set<float>& with_starts) {
    MapMarks others{"Other lines", Colour::hex(0x3d8bd9), 1.5};
    MapMarks own{"From the vents", Colour::hex(0xd6322a), 4};
    for (const VectorRow& row : lines.rows) {
        const std::vector<Point>& path = row.parts[0].rings[0];
        (row.name.empty() ? others : own).paths.push_back(path);
        if (!row.name.empty()) sheet.subject.insert(sheet.subject.end(), path.begin(), path.end());
    }
    const Grid& grid = numbers.grid;
    if (own.paths.empty()) sheet.subject = {grid.centre_of(0), grid.centre_of(grid.size() - 1)};
    for (const MapMarks* const marks : {&own, &others}) {
        if (!marks->paths.empty()) sheet.marks.insert(sheet.marks.begin(), *marks);
    }
    sheet.subtitle =
        "Lines of steepest descent  ·  they show where lava may go, not how far, how wide or when";
    sheet.cover = [&](Point place) {
        const auto [column, row] = grid.cell_at(place);
        if (!numbers.has_data(column, row)) return Cover{};
        const float number = numbers.at(column, row);
        return Cover{catchment_colours.at(static_cast<std::size_t>(number - 1) % catchment_colours.size()),
                     with_starts.contains(number) ? 0.6F : 0.16F};
    };
    sheet.key = [](Canvas& canvas, Point corner) {
        return canvas.paragraph({static_cast<int>(corner.x), static_cast<int>(corner.y), 240, 200},
                                "Each tint is a catchment. The strong ones hold a vent.", {});
    };
    return draw_map_sheet(sheet);
}

}  // namespace

PathsOutcome write_paths(const std::string& source, std::span<const std::string> overrides,
                         std::filesystem::path folder) {
    const RunSettings settings = settings_for(source, overrides);
    const Family family(settings.document_of(source), source, settings);
    const Variant& median = family.median();
    const Raster& terrain = *median.setup.terrain;
    const Grid& grid = terrain.grid;
    PathsOutcome outcome{
        folder.empty() ? default_folder(source).replace_extension(".paths") : std::move(folder), 0, 0,
        median.warnings};
    const std::vector<Target> targets = read_targets(median.scenario, terrain, outcome.warnings);
    const std::map<std::uint32_t, std::string> starts =
        starts_of(median, read_observations(median.scenario, median.setup, 0, outcome.warnings));
    ResultFolder out(outcome.folder);
    out.refuse_to_replace_others(
        std::vector<std::string>{"paths.geojson", "paths.png", "catchments.geojson", "catchments.tif"});

    const std::optional<double> sea_level = median.setup.sea_level;
    const Descent descent(ground_with_barriers(median.setup),
                          sea_level ? open_sea(terrain, *sea_level) : std::vector<bool>(grid.size()));
    const std::uint32_t least =
        std::max(static_cast<int>(least_drained * static_cast<double>(grid.size())), 10);
    const std::map<std::uint32_t, float> number_of = number_catchments(descent, starts, least);
    Raster numbers(grid, no_data);
    for (std::size_t cell = 0; cell < grid.size(); ++cell) {
        if (number_of.contains(descent.outlet[cell]))
            numbers.values[cell] = number_of.at(descent.outlet[cell]);
    }
    VectorLayer lines{"paths", {"from_vent", "length_m", "catchment"}};
    const auto add_line = [&](const std::string& name, const CellLine& cells) {
        std::vector<Point> path = {grid.centre_of(cells[0])};
        double length = 0;
        for (const std::uint32_t cell : std::span(cells).subspan(cells.size() > 1 ? 1 : 0)) {
            length += distance(path.back(), grid.centre_of(cell));
            path.push_back(grid.centre_of(cell));
        }
        lines.rows.push_back({name,
                              {{FeaturePart::Kind::line, {path}}},
                              {name.empty() ? 0.0 : 1.0, length, numbers.values[cells[0]]}});
        return length;
    };
    std::set<float> with_starts;
    for (const auto& [cell, name] : starts) {
        outcome.longest = std::max(outcome.longest, add_line(name, descent.line_from(cell)));
        with_starts.insert(numbers.values[cell]);
    }
    outcome.lines = starts.size();
    for (const CellLine& line : network_of(descent, least)) add_line("", line);

    out.write("paths.geojson", geojson_of(lines, grid));
    out.write("catchments.geojson", geojson_of(catchment_layer(numbers, with_starts), grid));
    out.write_style("paths", paths_style());
    out.write_raster(
        "catchments", numbers,
        {"Number of the catchment", "1", {{"SCORIA_CATCHMENTS", std::to_string(number_of.size())}}});
    out.write("paths.png", paths_map(ensemble_sheet(family, targets), lines, numbers, with_starts));
    return outcome;
}

}  // namespace scoria
