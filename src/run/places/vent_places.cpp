#include "run/places/vent_places.hpp"

#include <numeric>

#include "core/error.hpp"
#include "io/features.hpp"
#include "run/places/placer.hpp"

namespace scoria {
namespace {

Raster weights_of_area(const VentSettings& vent, const Grid& grid) {
    std::vector<FeaturePart> parts;
    std::vector<Feature> features = read_features(vent.area);
    std::optional<Placer> place;
    for (std::size_t i = 0; i < features.size(); ++i) {
        if (i == 0 || features[i].crs != features[i - 1].crs)
            place.emplace(grid, features[i].crs.empty() ? vent.crs : features[i].crs);
        for (FeaturePart& part : features[i].parts) {
            for (std::vector<Point>& ring : part.rings) ring = place.value()(ring);
            parts.push_back(std::move(part));
        }
    }
    std::vector<std::uint32_t> cells = cells_of(parts, grid, true);
    if (cells.empty()) cells = cells_of(parts, grid);  // it is smaller than a cell
    Raster weights(grid, 0);
    for (const std::uint32_t cell : cells) weights.values[cell] = 1;
    return weights;
}

Point drawn_place(const Raster& weights, double quantile) {
    double left = quantile * std::accumulate(weights.values.begin(), weights.values.end(), 0.0);
    int chosen = 0;
    for (int i = 0; i < std::ssize(weights.values) && left >= 0; ++i) {
        if (weights.values[i] > 0) chosen = i;
        left -= weights.values[i];
    }
    return weights.grid.centre(chosen % weights.grid.columns, chosen / weights.grid.columns);
}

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
    const std::vector<Feature> features =
        vent.area.empty() ? std::vector{frame_of_raster(vent.density_map)} : read_features(vent.area);
    Places places{{}, features[0].crs.empty() ? vent.crs : features[0].crs};
    for (const Feature& feature : features) {
        for (const FeaturePart& part : feature.parts) {
            if (feature.crs == features[0].crs)
                std::ranges::copy(part.rings[0], std::back_inserter(places.points));
        }
    }
    return places;
}

Raster vent_weights(const VentSettings& vent, const Raster& terrain) {
    const Grid& grid = terrain.grid;
    Raster weights = vent.area.empty()
                         ? read_raster_onto(grid, vent.density_map,
                                            vent.crs.empty() ? grid.given_crs : known_crs(vent.crs, "crs"))
                         : weights_of_area(vent, grid);
    std::ranges::transform(weights.values, terrain.values, weights.values.begin(),
                           [](float weight, float height) {
                               return weight > 0 && weight < 1e30F && !std::isnan(height) ? weight : 0;
                           });
    if (std::ranges::max(weights.values) == 0)
        throw InputError("{}, which gives it no place on the terrain",
                         (vent.area.empty() ? vent.density_map : vent.area).string());
    return weights;
}

std::vector<Vent> place_vents(const Scenario& scenario, const Raster& terrain, bool only_points) {
    std::vector<Vent> vents(scenario.vents.size());
    for (std::size_t i = 0; i < vents.size(); ++i) {
        const VentSettings& given = scenario.vents[i];
        if (only_points && given.position.empty() && given.lonlat.empty()) continue;
        try {
            vents[i] = {
                path_on(terrain, scenario, i), given.rate,        given.radius,  given.name,
                given.cycle_in_force,          given.temperature, given.drive(), given.model_in_force};
            vent_shares(vents[i], terrain);
        } catch (const InputError& error) {
            throw InputError("{}: vent {} at {}{}", given.origin, i, error.what(),
                             hint_for(given, terrain.grid));
        }
    }
    return vents;
}

}  // namespace scoria
