#include "run/places/drawn_vents.hpp"

#include <numeric>

#include "core/error.hpp"
#include "core/units.hpp"
#include "io/features.hpp"
#include "run/places/placer.hpp"

namespace scoria {
namespace {

// A line that ends where it began is the rim of an area.
std::vector<Feature> features_of(const VentSettings& vent, std::vector<std::string>& warnings) {
    if (!vent.past_vents.empty()) return read_features(vent.source(), warnings);
    std::vector<Feature> features = read_features(vent.source(), warnings, {.points_are_of_use = false});
    for (Feature& feature : features) {
        for (FeaturePart& part : feature.parts) {
            const std::vector<Point>& line = part.rings[0];
            if (line.size() > 3 && distance(line.front(), line.back()) == 0)
                part.kind = FeaturePart::Kind::area;
        }
    }
    return features;
}

std::vector<FeaturePart> placed_parts(const VentSettings& vent, const Grid& own) {
    std::vector<FeaturePart> parts;
    std::vector<std::string> told_before;
    std::vector<Feature> features = features_of(vent, told_before);
    std::optional<Placer> place;
    for (std::size_t i = 0; i < features.size(); ++i) {
        if (i == 0 || features[i].crs != features[i - 1].crs) place.emplace(own, features[i].crs);
        for (FeaturePart& part : features[i].parts) {
            for (std::vector<Point>& ring : part.rings) ring = place.value()(ring);
            parts.push_back(std::move(part));
        }
    }
    return parts;
}

Raster weights_of_area(const std::vector<FeaturePart>& parts, const Grid& grid) {
    std::vector<std::uint32_t> cells = cells_of(parts, grid, true);
    if (cells.empty()) cells = cells_of(parts, grid);  // it is smaller than a cell
    Raster weights(grid, 0);
    for (const std::uint32_t cell : cells) weights.values[cell] = 1;
    return weights;
}

Point mean_of(std::span<const Point> points) {
    Point mean;
    for (std::size_t i = 0; i < points.size(); ++i)
        mean = between(mean, points[i], 1 / static_cast<double>(i + 1));
    return mean;
}

// A fissure or a crater counts once, at its middle.
std::vector<Point> past_vents_of(const VentSettings& vent, const Grid& own) {
    std::vector<Point> middles;
    for (const FeaturePart& part : placed_parts(vent, own)) middles.push_back(mean_of(part.rings[0]));
    return middles;
}

// The default is Scott's rule for two dimensions.
double bandwidth_of(const VentSettings& vent, std::span<const Point> past) {
    if (vent.bandwidth) return *vent.bandwidth;
    const Point mean = mean_of(past);
    const double count = static_cast<double>(past.size());
    double squares = 0;
    for (const Point point : past) squares += std::pow(distance(point, mean), 2);
    if (squares < 1e-6)
        throw InputError("{}, whose vents are all in one place; give a bandwidth", vent.past_vents.string());
    return std::sqrt(squares / (2 * (count - 1))) * std::pow(count, -1.0 / 6);
}

// The sum of a Gaussian around each.
Raster density_of(std::span<const Point> past, double bandwidth, const Grid& grid) {
    const double deviation = std::max(bandwidth, grid.cell_size / 2);
    const auto gaussian = [deviation](double away) {
        return single(std::exp(-std::pow(away / deviation, 2) / 2));
    };
    Raster density(grid, 0);
    std::vector<float> across(grid.columns);
    for (const Point point : past) {
        for (int column = 0; column < grid.columns; ++column) {
            const float share = gaussian(grid.centre(column, 0).x - point.x);
            across[column] = share > 1e-6F ? share : 0;
        }
        for (int row = 0; row < grid.rows; ++row) {
            const float down = gaussian(grid.centre(0, row).y - point.y);
            for (int column = 0; down > 1e-6F && column < grid.columns; ++column)
                density.at(column, row) += down * across[column];
        }
    }
    return density;
}

// `own` is the terrain's grid, and `grid` any in its coordinate system.
Raster weights_on(const Grid& grid, const VentSettings& vent, const Grid& own) {
    if (!vent.area.empty()) return weights_of_area(placed_parts(vent, own), grid);
    if (!vent.past_vents.empty()) {
        const std::vector<Point> past = past_vents_of(vent, own);
        return density_of(past, bandwidth_of(vent, past), grid);
    }
    Raster weights = read_raster_onto(grid, vent.density_map,
                                      vent.crs.empty() ? own.given_crs : known_crs(vent.crs, "crs"));
    std::ranges::replace_if(
        weights.values, [](float weight) { return !(weight > 0 && weight < 1e30F); }, 0.0F);
    return weights;
}

// On a coarse grid over all the places that the vent may have.
double share_off_terrain(const VentSettings& vent, const Raster& terrain) {
    constexpr int cells = 600;
    const Grid& own = terrain.grid;
    const Places given = possible_places(vent);
    const std::vector<Point> corners = Placer(own, given.crs)(given.points);
    const auto [west, east] = std::ranges::minmax(corners, {}, &Point::x);
    const auto [south, north] = std::ranges::minmax(corners, {}, &Point::y);
    const double margin = vent.past_vents.empty() ? 0 : 3 * bandwidth_of(vent, past_vents_of(vent, own));
    const double cell =
        (std::max({east.x - west.x, north.y - south.y, own.cell_size}) + 2 * margin) / (cells - 2);
    const Raster weights =
        weights_on({cells, cells, cell, west.x - margin - cell, north.y + margin + cell, own.crs}, vent, own);
    double all = 0;
    double off = 0;
    for (int i = 0; i < cells * cells; ++i) {
        const CellIndex under = own.cell_at(weights.grid.centre(i % cells, i / cells));
        all += weights.values[i];
        off += terrain.has_data(under.column, under.row) ? 0 : weights.values[i];
    }
    return all > 0 ? off / all : 0;
}

}  // namespace

Places possible_places(const VentSettings& vent) {
    std::vector<std::string> told_before;
    const std::vector<Feature> features = !vent.density_map.empty()
                                              ? std::vector{frame_of_raster(vent.density_map)}
                                              : features_of(vent, told_before);
    Places places{{}, features[0].crs.empty() ? vent.crs : features[0].crs};
    for (const Feature& feature : features) {
        for (const FeaturePart& part : feature.parts) {
            if (feature.crs == features[0].crs)
                std::ranges::copy(part.rings[0], std::back_inserter(places.points));
        }
    }
    return places;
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

Raster vent_weights(const VentSettings& vent, const Raster& terrain) {
    Raster weights = weights_on(terrain.grid, vent, terrain.grid);
    std::ranges::transform(weights.values, terrain.values, weights.values.begin(),
                           [](float weight, float height) { return std::isnan(height) ? 0 : weight; });
    if (std::ranges::max(weights.values) == 0)
        throw InputError("{}, which gives it no place on the terrain", vent.drawn_from().string());
    return weights;
}

void warn_of_drawn_places(const Scenario& scenario, const Raster& terrain,
                          std::vector<std::string>& warnings) {
    for (std::size_t i = 0; i < scenario.vents.size(); ++i) {
        const VentSettings& vent = scenario.vents[i];
        if (!vent.is_drawn()) continue;
        if (vent.density_map.empty()) features_of(vent, warnings);
        const std::string subject =
            fmt::format("vent {}'s {}", i, vent.area.empty() ? "density map" : "area");
        const std::string outcome =
            "is off the terrain. Places are drawn only from the rest, so every chance assumes that the vent "
            "opens there";
        try {
            if (const double share = share_off_terrain(vent, terrain); share > 0.005)
                warnings.push_back(fmt::format("{:.0f}% of {} {}", 100 * share, subject, outcome));
        } catch (const InputError&) {
            warnings.push_back(
                fmt::format("part of {} {}", subject, outcome));  // too far off to have a place in its system
        }
    }
}

}  // namespace scoria
