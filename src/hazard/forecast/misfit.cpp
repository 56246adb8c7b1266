#include "hazard/forecast/misfit.hpp"

#include "world/regions.hpp"

namespace scoria {

Comparison::Comparison(const Observation& seen, const Grid& grid, std::span<const Vent> vents)
    : seen_(seen), vents_(vents), from_lava_(distances(grid, seen.lava, false)) {
    for (std::uint32_t cell = 0; cell < grid.size(); ++cell) {
        if (seen.lava[cell])
            count_in(cell, seen.thickness.contains(cell) ? seen.thickness.at(cell) : 0, size_);
    }
}

void Comparison::count_in(std::uint32_t cell, double thickness, FlowSize& size) const {
    size.area += grid().cell_area();
    if (!seen_.thickness.empty() && (seen_.bare[cell] || seen_.thickness.contains(cell)))
        size.volume += thickness * grid().cell_area();
    size.reach = std::max(size.reach, reach_of(cell));
}

double Comparison::reach_of(std::uint32_t cell) const {
    double nearest = vents_.empty() ? 0 : infinity;
    for (const Vent& vent : vents_) {
        for (std::size_t i = 0; i < vent.path.size(); ++i)
            nearest = std::min(nearest, distance_to_segment(grid().centre_of(cell), vent.path[i],
                                                            vent.path[i > 0 ? i - 1 : 0]));
    }
    return nearest;
}

double Comparison::beyond_error(float cells) const {
    const double diagonal = std::hypot(grid().columns, grid().rows);  // for a member with no lava at all
    return std::max(std::min<double>(cells, diagonal) * grid().cell_size - seen_.place_error, 0.0);
}

Raster Comparison::distances_from(std::span<const ReachedCell> cells) const {
    std::vector<bool> reached(grid().size());
    for (const ReachedCell& cell : cells) reached.at(cell.cell) = true;
    return distances(grid(), reached, false);
}

Misfit Comparison::misfit_of(std::span<const ReachedCell> cells) const {
    const Raster from_member = distances_from(cells);
    const bool is_a_map = seen_.is_a_map();
    Misfit misfit;
    double squares = 0;
    double count = 0;
    for (const auto& [cell, thickness, arrival] : cells) {
        if (seen_.lava[cell] || seen_.bare[cell] || !is_a_map) count_in(cell, thickness, misfit.size);
        if (!seen_.bare[cell]) continue;
        squares += std::pow(beyond_error(from_lava_.values[cell]), 2);
        ++count;
    }
    for (std::size_t cell = 0; cell < grid().size(); ++cell) {
        if (!seen_.lava[cell]) continue;
        squares += std::pow(beyond_error(from_member.values[cell]), 2);
        ++count;
    }
    misfit.distance = std::sqrt(squares / std::max(count, 1.0));
    return misfit;
}

// Lava that is added to an advancing front must go on. Elsewhere it is a lobe or a margin that has stopped.
Redrawing Comparison::redrawing_of(std::span<const ReachedCell> cells, double since,
                                   double reach_before) const {
    const double front = std::max(reach_before, 0.8 * std::min(misfit_of(cells).size.reach, size_.reach));
    constexpr float thinnest = 2 * footprint_thickness;
    const Raster from_member = distances_from(cells);
    const float error = single(seen_.thickness_error);
    Redrawing redrawing{seen_.bare, {}, since};
    for (std::uint32_t cell = 0; cell < grid().size(); ++cell) {
        if (seen_.thickness.contains(cell)) {
            const float thickness = seen_.thickness.at(cell);
            redrawing.covered.push_back({cell, std::max(thickness - error, thinnest),
                                         std::max(thickness + error, thinnest), reach_of(cell) > front});
        } else if (seen_.lava[cell] && beyond_error(from_member.values[cell]) > 0) {
            redrawing.covered.push_back(
                {cell, thinnest, std::numeric_limits<float>::max(), reach_of(cell) > front});
        } else if (beyond_error(from_lava_.values[cell]) == 0) {
            redrawing.bare[cell] = false;
        }
    }
    return redrawing;
}

}  // namespace scoria
