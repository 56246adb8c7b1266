#include "validation/baseline.hpp"

#include <cmath>
#include <numeric>
#include <queue>

#include "world/regions.hpp"

namespace scoria {
namespace {

constexpr double assumed_thickness = 5;  // m

// It goes on from the lowest cell beside those that it has taken, and so fills each pit and spills from it.
std::vector<bool> way_down(const Raster& terrain, Point vent, double length) {
    const Grid& grid = terrain.grid;
    using Step = std::pair<float, std::size_t>;
    std::priority_queue<Step, std::vector<Step>, std::greater<>> open;
    open.emplace(infinity, grid.index(grid.cell_at(vent).column, grid.cell_at(vent).row));
    std::vector<bool> taken(grid.size());
    while (!open.empty()) {
        const auto [height, cell] = open.top();
        open.pop();
        if (taken[cell]) continue;
        taken[cell] = true;
        const std::array<std::uint32_t, 1> alone = {static_cast<std::uint32_t>(cell)};
        if (height <= 0 || touches_edge(grid, alone) || distance(vent, grid.centre_of(cell)) >= length) break;
        for_each_neighbour(grid, cell, [&](std::size_t next) {
            if (!std::isnan(terrain.values[next])) open.emplace(terrain.values[next], next);
        });
    }
    return taken;
}

}  // namespace

Forecast baseline_forecast(const Setup& setup, double duration) {
    double volume = 0;
    double fed_for = 0;
    for (const Vent& vent : setup.vents) {
        volume += vent.volume(0, duration);
        fed_for = std::max(fed_for, std::min(vent.closing(), duration));
    }
    const double length = std::pow(10, 3.11) * std::pow(volume / fed_for, 0.47);
    const Grid& grid = setup.terrain->grid;
    const Point vent = setup.vents.front().middle();
    const Raster away = distances(grid, way_down(*setup.terrain, vent, length), false);

    std::vector<std::size_t> nearest(grid.size());
    std::iota(nearest.begin(), nearest.end(), 0);
    std::ranges::stable_sort(nearest, {}, [&away](std::size_t cell) { return away.values[cell]; });
    Forecast forecast{Raster(grid, 0), Raster(grid, NAN)};
    for (const std::size_t cell : nearest) {
        if (volume <= 0 && away.values[cell] > 0) break;
        volume -= assumed_thickness * grid.cell_area();
        forecast.thickness.values[cell] = assumed_thickness;
        forecast.arrival.values[cell] = single(fed_for * distance(vent, grid.centre_of(cell)) / length);
    }
    return forecast;
}

}  // namespace scoria
