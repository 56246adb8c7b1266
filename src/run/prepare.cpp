#include "run/prepare.hpp"

#include "core/error.hpp"
#include "io/crs.hpp"
#include "io/mapped_flow.hpp"
#include "io/terrain/dem_origin.hpp"
#include "run/places/feature_tables.hpp"
#include "scenario/terrain_shapes.hpp"
#include "world/height_error.hpp"
#include "world/regions.hpp"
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
    const MappedFlow mapped = read_mapped_flow(initial.outline, grid, warnings);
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

}  // namespace

Setup setup_on(const Scenario& scenario, const std::shared_ptr<const Raster>& terrain,
               std::vector<std::string>& warnings) {
    Setup setup{terrain,
                place_vents(scenario, *terrain),
                scenario.lava,
                scenario.solver,
                place_commands(scenario, terrain->grid),
                false,
                scenario.tephra,
                scenario.ground,
                scenario.wind,
                static_cast<std::uint64_t>(scenario.seed),
                scenario.blocks,
                scenario.water,
                scenario.terrain.sea_level,
                scenario.particles.value_or(ParticleSettings()),
                scenario.sph.value_or(SphSettings()),
                old_flow_of(scenario, terrain->grid, warnings)};
    setup.check_commands();
    return setup;
}

Setup setup_on(const Scenario& scenario, const std::shared_ptr<const Raster>& terrain) {
    std::vector<std::string> warnings;
    return setup_on(scenario, terrain, warnings);
}

Raster prepare_terrain(const Scenario& scenario, std::vector<std::string>& warnings) {
    Raster terrain = terrain_of(scenario, warnings);
    const std::optional<double> sea_level = scenario.terrain.sea_level;
    if (const std::size_t made_up = sea_level ? continue_coast(terrain, *sea_level) : 0; made_up > 0) {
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
    return terrain;
}

std::shared_ptr<const Raster> with_error(const Scenario& scenario, std::shared_ptr<const Raster> terrain) {
    const TerrainSettings& settings = scenario.terrain;
    if (!scenario.member || settings.error.value_or(0) == 0) return terrain;
    Raster wrong = *terrain;
    add_height_error(wrong, settings.error.value_or(0),
                     settings.error_length.value_or(5 * wrong.grid.cell_size),
                     settings.sea_level.value_or(no_sea),
                     static_cast<std::uint64_t>(0x1p53 * scenario.quantiles()("terrain.heights")));
    return std::make_shared<const Raster>(std::move(wrong));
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
    std::shared_ptr<const Raster> terrain =
        std::make_shared<const Raster>(prepare_terrain(plain, of_terrain));
    warnings.insert(warnings.end(), of_terrain.begin(), of_terrain.end());
    return setup_on(plain, with_error(plain, std::move(terrain)), warnings);
}

}  // namespace scoria
