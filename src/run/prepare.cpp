#include "run/prepare.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "io/crs.hpp"
#include "io/mapped_flow.hpp"
#include "io/terrain/dem_origin.hpp"
#include "run/places/feature_tables.hpp"
#include "run/provenance.hpp"
#include "run/run_start.hpp"
#include "scenario/terrain_shapes.hpp"
#include "simulation/systems.hpp"
#include "world/height_error.hpp"
#include "world/regions.hpp"
#include "world/sea.hpp"
#include "world/sea_floor.hpp"

namespace scoria {
namespace {

Raster terrain_of(const Scenario& scenario, std::vector<std::string>& warnings) {
    const bool around_vent = scenario.terrain.radius && !scenario.vents.empty();
    if (scenario.terrain.shape.empty()) {
        std::ranges::copy(origin_of_dem(scenario.terrain.dem).changes, std::back_inserter(warnings));
        return read_dem(scenario.terrain, warnings, around_vent ? places_of(scenario.vents[0]) : Places());
    }
    Raster terrain = generate_terrain(scenario.terrain, scenario.seed);
    if (!scenario.terrain.crs.empty()) terrain.grid.crs = metric_crs(scenario.terrain.crs);
    return terrain;
}

std::shared_ptr<const OldFlow> old_flow_of(const Scenario& scenario, const Grid& grid,
                                           std::vector<std::string>& warnings) {
    if (!scenario.initial) return nullptr;
    const InitialSettings& initial = *scenario.initial;
    const MappedFlow mapped = read_mapped_flow(initial.source(), grid, warnings);
    const Raster thickness = sample(grid, [&](Point centre) {
        const CellIndex cell = mapped.mask.grid.cell_at(centre);
        return initial.thickness * mapped.mask.at(cell.column, cell.row);
    });
    const std::ptrdiff_t dry = std::ranges::count(thickness.values, 0.0F);
    if (dry == std::ssize(thickness.values))
        throw InputError("initial.outline, {}, covers no cell of the terrain; longitude or x comes first",
                         initial.outline.string());
    if (mapped.cells_too_far > 0 ||
        std::ranges::count(mapped.mask.values, 1.0F) > std::ssize(thickness.values) - dry)
        warnings.emplace_back("part of the initial flow lies off the terrain, and is left out");
    return std::make_shared<const OldFlow>(OldFlow{thickness, initial.state == "liquid", initial.in_dem});
}

std::optional<double> sea_level_of(const Scenario& scenario, const Raster& terrain,
                                   std::vector<std::string>& warnings) {
    const TerrainSettings& settings = scenario.terrain;
    if (settings.sea_level || settings.has_no_sea) return settings.sea_level;
    if (!scenario.start_from.empty()) {
        const Provenance trunk = read_trunk(scenario).provenance;
        if (trunk.contains("terrain.sea_level")) return parse_number(trunk.at("terrain.sea_level"));
    }
    const std::vector<bool> flat = flat_sea(terrain);
    const bool is_generated = !settings.shape.empty();
    const bool has_sea =
        settings.shape == "island" || std::find(flat.begin(), flat.end(), true) != flat.end();
    const bool is_in_doubt = !has_sea && !is_generated && seems_to_have_sea_floor(terrain);
    if (!has_sea && !is_in_doubt) return std::nullopt;
    if (settings.stays_dry || !scenario.start_from.empty()) {
        warnings.emplace_back(
            "the terrain seems to have a sea, but the run that this goes on from had none, so it stays dry "
            "land; start afresh to get the sea");
        return std::nullopt;
    }
    if (is_in_doubt) {
        throw InputError(
            R"(the DEM {} has wide ground below 0 m at its edge, which may be a sea floor or dry land; set terrain.sea_level to the sea's height, such as 0, or to "none")",
            settings.dem.string());
    }
    if (!is_generated)
        warnings.emplace_back(
            R"(flat ground at 0 m reaches the DEM's edge, so it is taken as the sea; terrain.sea_level = "none" makes it land)");
    return 0;
}

// The cells on which a state has lava, open, roofed or solid.
std::vector<bool> covered_cells(const State& state, const Grid& grid) {
    std::vector<bool> covered(grid.size());
    for (const char* const layer : {"liquid", "solid"}) {
        const std::vector<float>& depths = state.layers.at(layer);
        for (std::size_t i = 0; i < std::min(depths.size(), state.tiles.size() * tile_cells); ++i) {
            const CellIndex cell = state.tiles[i / tile_cells].cell(static_cast<int>(i % tile_cells));
            if (depths[i] > 0 && grid.contains(cell.column, cell.row))
                covered[grid.index(cell.column, cell.row)] = true;
        }
    }
    return covered;
}

}  // namespace

Setup setup_on(const Scenario& scenario, const Ground& ground, std::vector<std::string>& warnings) {
    const std::shared_ptr<const Raster>& terrain = ground.terrain;
    Setup setup{.terrain = terrain,
                .vents = place_vents(scenario, *terrain),
                .settings = scenario.settings,
                .commands = place_commands(scenario, terrain->grid),
                .seed = static_cast<std::uint64_t>(scenario.seed),
                .sea_level = ground.sea_level,
                .old_flow = old_flow_of(scenario, terrain->grid, warnings),
                .trunk_terrain = ground.trunk_terrain,
                .member = static_cast<std::int64_t>(scenario.member.value_or(0))};
    if (!scenario.start_from.empty() && scenario.duration_scale != 1) {
        Scenario branch = scenario;
        branch.known_until = std::max(scenario.known_until, read_trunk(scenario).state.clock.time);
        setup.vents = place_vents(branch, *terrain);
    }
    check_setup(setup);
    return setup;
}

Ground prepare_ground(const Scenario& scenario, std::vector<std::string>& warnings) {
    Raster terrain = terrain_of(scenario, warnings);
    const std::optional<double> sea_level = sea_level_of(scenario, terrain, warnings);
    if (const std::size_t made_up = sea_level ? continue_coast(terrain, *sea_level) : 0;
        made_up > 0 && scenario.terrain.shape.empty()) {
        warnings.push_back(
            fmt::format("the terrain has no sea floor in {} cells, so the coast's slope was continued under "
                        "water; depths there are a guess",
                        made_up));
    }
    // A point on no-data is probably a slip, while a line may well cross a small void.
    place_vents(scenario, terrain, true);
    if (const std::size_t filled = fill_small_voids(terrain); filled > 0) {
        warnings.push_back(
            fmt::format("{} no-data cells in small voids of the DEM were filled from their rims", filled));
    }
    if (scenario.terrain.sea_level) {
        const std::vector<bool> sea = open_sea(terrain, *scenario.terrain.sea_level);
        if (std::find(sea.begin(), sea.end(), true) == sea.end() &&
            !inland_hollows(terrain, *scenario.terrain.sea_level).empty())
            warnings.emplace_back(
                "no ground under terrain.sea_level reaches the edge of the map, so all of it stays dry");
    }
    return {std::make_shared<const Raster>(std::move(terrain)), sea_level};
}

Ground with_error(const Scenario& scenario, Ground ground) {
    const TerrainSettings& settings = scenario.terrain;
    if (!scenario.member || settings.error.value_or(0) == 0) return ground;
    std::vector<bool> known;
    if (!scenario.start_from.empty()) {
        // A trunk that is this very member has the error already.
        Checkpoint trunk = read_trunk(scenario);
        if (trunk.provenance["terrain"] == described(*ground.terrain)) {
            ground.trunk_terrain = ground.terrain;
            known = covered_cells(trunk.state, ground.terrain->grid);
        }
    }
    Raster wrong = *ground.terrain;
    add_height_error(wrong, settings.error.value_or(0),
                     settings.error_length.value_or(5 * wrong.grid.cell_size),
                     ground.sea_level.value_or(no_sea),
                     static_cast<std::uint64_t>(0x1p53 * scenario.quantiles()("terrain.heights")), known);
    ground.terrain = std::make_shared<const Raster>(std::move(wrong));
    return ground;
}

Setup prepare_setup(const Scenario& scenario, std::vector<std::string>& warnings) {
    std::vector<std::string> of_terrain;
    return prepare_setup(scenario, warnings, of_terrain);
}

Setup prepare_setup(const Scenario& scenario, std::vector<std::string>& warnings,
                    std::vector<std::string>& of_terrain) {
    const Scenario plain = with_features_written_out(scenario);
    if (plain.terrain.error && !plain.member)
        warnings.emplace_back("terrain.error applies only to the members of an ensemble");
    if (!plain.observations.empty()) warnings.emplace_back(unused_observations_warning);
    const Ground ground = prepare_ground(plain, of_terrain);
    warnings.insert(warnings.end(), of_terrain.begin(), of_terrain.end());
    warn_of_drawn_places(plain, *ground.terrain, warnings);
    return setup_on(plain, with_error(plain, ground), warnings);
}

}  // namespace scoria
