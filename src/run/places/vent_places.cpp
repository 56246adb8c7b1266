#include "run/places/vent_places.hpp"

#include "core/error.hpp"
#include "core/normal.hpp"
#include "core/units.hpp"
#include "run/places/placer.hpp"

namespace scoria {
namespace {

std::vector<Point> path_on(const Raster& terrain, const Scenario& scenario, std::size_t index) {
    const VentSettings& vent = scenario.vents[index];
    if (vent.is_drawn()) {
        if (!scenario.member)
            throw InputError(
                "a place that is drawn by chance; use scoria ensemble, or run one member with --set "
                "member=0");
        return {drawn_place(vent_weights(vent, terrain),
                            scenario.quantiles()(fmt::format("vent.{}.place", index)))};
    }
    if (terrain.grid.crs.empty() && (!vent.lonlat.empty() || !vent.line_lonlat.empty()))
        throw InputError("longitude and latitude needs a terrain with a coordinate system; set terrain.crs");
    const Places given = places_of(vent);
    return Placer(terrain.grid, given.crs)(given.points);
}

// A draw that would leave the terrain is drawn in towards the given place.
void move_by_its_error(Vent& vent, const Raster& terrain, const Scenario& scenario, std::size_t index) {
    const double error = scenario.vents[index].position_error.value_or(0);
    if (!scenario.member || error == 0) return;
    const auto shift_along = [&](const char* axis) {
        return error * normal_quantile(scenario.quantiles()(fmt::format("vent.{}.{}", index, axis)));
    };
    const Point shift{shift_along("east"), shift_along("north")};
    for (const double share : {1.0, 0.5, 0.25}) {
        Vent moved = vent;
        for (Point& corner : moved.path) corner = {corner.x + share * shift.x, corner.y + share * shift.y};
        try {
            vent_shares(moved, terrain);
        } catch (const InputError&) {
            continue;
        }
        vent = moved;
        return;
    }
}

RateCurve supply_of(const VentSettings& vent, const Scenario& scenario) {
    const double from = std::max(vent.start, scenario.known_until);
    const double scale = scenario.duration_scale;
    if (scale == 1 || from >= scenario.duration || vent.rate.pieces().empty()) return vent.rate;
    if (vent.rate.pieces().back().end < infinity) return vent.rate.stretched(from, scale);
    return scale < 1 ? vent.rate.clipped(0, std::lerp(from, scenario.duration, scale)) : vent.rate;
}

std::string_view hint_for(const VentSettings& vent, const Grid& grid) {
    try {
        const Places given = places_of(vent);
        return grid.crs.empty() && given.crs == lonlat_crs && vent.crs.empty()
                   ? ""
                   : Placer(grid, given.crs).hint_for(given.points.at(0));
    } catch (const InputError&) {
        return "";
    }
}

}  // namespace

Places places_of(const VentSettings& vent) {
    if (!vent.lonlat.empty()) return {points_of(vent.lonlat), lonlat_crs};
    if (!vent.line_lonlat.empty()) return {points_of(vent.line_lonlat), lonlat_crs};
    if (!vent.is_drawn()) return {points_of(vent.position.empty() ? vent.line : vent.position), vent.crs};
    return possible_places(vent);
}

std::vector<Vent> place_vents(const Scenario& scenario, const Raster& terrain, bool only_points) {
    std::vector<Vent> vents(scenario.vents.size());
    for (std::size_t i = 0; i < vents.size(); ++i) {
        const VentSettings& given = scenario.vents[i];
        if (only_points && given.position.empty() && given.lonlat.empty()) continue;
        try {
            vents[i] = {path_on(terrain, scenario, i),
                        supply_of(given, scenario),
                        given.radius,
                        given.name,
                        given.cycle_in_force,
                        given.temperature,
                        given.drive(),
                        given.model_in_force};
            vent_shares(vents[i], terrain);
            move_by_its_error(vents[i], terrain, scenario, i);
        } catch (const InputError& error) {
            throw InputError("{}: vent {} at {}{}", given.origin, i, error.what(),
                             hint_for(given, terrain.grid));
        }
    }
    return vents;
}

}  // namespace scoria
