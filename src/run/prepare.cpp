#include "run/prepare.hpp"

#include "core/error.hpp"
#include "io/crs.hpp"
#include "io/dem.hpp"
#include "scenario/terrain_shapes.hpp"
#include "world/regions.hpp"
#include "world/sea_floor.hpp"

namespace scoria {
namespace {

Raster terrain_of(const Scenario& scenario, std::vector<std::string>& warnings) {
    if (scenario.terrain.shape.empty()) return read_dem(scenario.terrain, warnings);
    Raster terrain = generate_terrain(scenario.terrain, scenario.seed);
    if (!scenario.terrain.crs.empty()) terrain.grid.crs = metric_crs(scenario.terrain.crs);
    return terrain;
}

bool lands_on(const Grid& grid, Point lonlat) {
    const std::optional<Point> place = from_lonlat(lonlat, grid.crs);
    return place && grid.contains(*place);
}

std::vector<Point> points_of(const VentSettings& vent) {
    for (const std::vector<double>* const given : {&vent.position, &vent.lonlat, &vent.line}) {
        if (!given->empty()) return scoria::points_of(*given);
    }
    return scoria::points_of(vent.line_lonlat);
}

bool in_degrees(const VentSettings& vent) {
    return !vent.lonlat.empty() || !vent.line_lonlat.empty();
}

// The likely slip, if undoing it would put the vent on the map.
std::string_view hint_for(const VentSettings& vent, const Grid& grid) {
    const Point point = points_of(vent).front();
    const Point swapped{point.y, point.x};
    if (in_degrees(vent))
        return lands_on(grid, swapped) && !lands_on(grid, point) ? "; longitude comes first" : "";
    if (grid.contains(point)) return "";
    if (grid.contains(swapped)) return "; x (east) comes first";
    return lands_on(grid, point) || lands_on(grid, swapped)
               ? "; for degrees, write lonlat = [longitude, latitude]"
               : "";
}

Vent place_vent(const VentSettings& settings, const Raster& terrain) {
    Vent vent{points_of(settings),     settings.rate,        settings.radius,  settings.name,
              settings.cycle_in_force, settings.temperature, settings.drive(), settings.model_in_force};
    if (in_degrees(settings)) {
        if (terrain.grid.crs.empty())
            throw InputError(
                "longitude and latitude needs a terrain with a coordinate system; set terrain.crs");
        for (Point& corner : vent.path) {
            const std::optional<Point> place = from_lonlat(corner, terrain.grid.crs);
            if (!place)
                throw InputError("({}, {}) has no place in {}", corner.x, corner.y,
                                 crs_name(terrain.grid.crs));
            corner = *place;
        }
    }
    vent_shares(vent, terrain);
    return vent;
}

}  // namespace

std::vector<Vent> place_vents(const Scenario& scenario, const Raster& terrain, bool only_points) {
    std::vector<Vent> vents;
    for (const VentSettings& settings : scenario.vents) {
        try {
            vents.push_back(only_points && points_of(settings).size() > 1 ? Vent()
                                                                          : place_vent(settings, terrain));
        } catch (const InputError& error) {
            throw InputError("{}: vent {} at {}{}", settings.origin, vents.size(), error.what(),
                             hint_for(settings, terrain.grid));
        }
    }
    return vents;
}

Setup setup_on(const Scenario& scenario, const std::shared_ptr<const Raster>& terrain) {
    return {terrain,
            place_vents(scenario, *terrain),
            scenario.lava,
            scenario.solver,
            scenario.commands,
            false,
            scenario.tephra,
            scenario.ground,
            scenario.wind,
            static_cast<std::uint64_t>(scenario.seed),
            scenario.blocks,
            scenario.water,
            scenario.terrain.sea_level,
            scenario.particles.value_or(ParticleSettings()),
            scenario.sph.value_or(SphSettings())};
}

Setup prepare_setup(const Scenario& scenario, std::vector<std::string>& warnings) {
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
    return setup_on(scenario, std::make_shared<const Raster>(std::move(terrain)));
}

}  // namespace scoria
