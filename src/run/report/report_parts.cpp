#include "run/report/report_parts.hpp"

#include <fmt/format.h>

#include "core/resources.hpp"
#include "core/text.hpp"
#include "io/terrain/dem_origin.hpp"
#include "scenario/text_file.hpp"
#include "simulation/systems.hpp"

namespace scoria {

MapContent base_sheet(const Scenario& scenario, const Setup& setup, std::span<const Target> targets) {
    MapContent sheet{
        scenario.heading(), "", setup.terrain.get(), setup.terrain.get(), setup.vents, {}, {}, {},
        setup.sea_level};
    // A town's buildings must not hide the lava.
    MapMarks places{"Targets", target_colour,
                    std::clamp(25 / std::sqrt(1 + static_cast<double>(targets.size())), 0.7, 2.5)};
    for (const Target& target : targets) {
        for (const FeaturePart& part : target.parts) places.paths.push_back(part.rings[0]);
        if (target.kind() == "point") places.labels.emplace_back(target.place(), target.name);
    }
    MapMarks walls{"Barriers", Colour::hex(0x00897b), 5};
    for (const Command& command : setup.commands) {
        if (const Wall* const wall = command.change.as<Wall>()) walls.paths.push_back(wall->path);
    }
    for (MapMarks* const marks : {&places, &walls}) {
        if (!marks->paths.empty()) sheet.marks.push_back(std::move(*marks));
    }
    return sheet;
}

std::string time_text(const Scenario& scenario, double seconds) {
    if (!std::isfinite(seconds)) return "never";
    std::string text = format_duration(seconds < 1e-3 ? 0 : seconds);
    if (scenario.time_zero)
        text +=
            fmt::format(" ({})", format_date(*scenario.time_zero, seconds).substr(0, 16).replace(10, 1, " "));
    return text;
}

void add_inputs_and_limits(Page& page, const std::filesystem::path& folder, const Scenario& scenario,
                           const Grid& grid) {
    page.heading("Inputs");
    const TerrainSettings& terrain = scenario.terrain;
    std::vector<PageRow> rows = {
        {"Input", "Value"},
        {"Terrain", terrain.dem.empty() ? "a generated " + terrain.shape : origin_of_dem(terrain.dem).name},
        {"Grid", fmt::format("{} × {} cells of {:g} m, in {}", grid.columns, grid.rows, grid.cell_size,
                             crs_name(grid.crs))},
        {"Duration", format_duration(scenario.duration)},
    };
    for (const Schema* const schema : all_schemas()) {
        for (const SettingRow& row : scenario.settings.of(*schema).rows()) {
            if (row.info.key != "preset") continue;
            rows.push_back({std::string(schema->title), fmt::format("the preset {}, with any changes below",
                                                                    std::get<std::string>(row.value))});
        }
    }
    rows.push_back({"Program", fmt::format("Scoria {}", version())});
    if (scenario.time_zero)
        rows.push_back({"Time zero, and the zone of all dates", format_date(*scenario.time_zero)});
    page.table(rows);
    page.code(read_text_file(folder / "scenario.toml", "the scenario"));
    page.heading("Limits of the model");
    page.list(std::vector<std::string>{
        std::string(
            "This is a simulation of the inputs above, and no official forecast. The vent's place and rate "
            "decide most of it, and are seldom well known."),
        fmt::format("Channels, walls and ditches narrower than a few cells of {:g} m are not resolved. A DEM "
                    "may include forest and buildings, and lacks any flow that is younger than it.",
                    grid.cell_size),
        std::string("Lava is a depth-averaged fluid with a yield strength and a crust. Its constants "
                    "were fitted to seven eruptions, so expect larger errors on another, and use a mapped "
                    "flow if there is one."),
        std::string(
            "Breakouts from tubes and inflated sheets are chaotic: where and when they happen is a matter of "
            "chance."),
        "Lava counts as arrived once it is 0.1 m deep. Heat, fire, gas and explosions reach further.",
        "Barriers never fail, though lava can overtop them. Targets do not hinder the lava.",
        "Nothing is known beyond the edge of the map, or after the end of the run."});
}

}  // namespace scoria
