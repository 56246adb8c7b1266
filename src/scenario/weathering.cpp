#include "scenario/weathering.hpp"

#include <algorithm>
#include <numbers>
#include <utility>

#include "core/noise.hpp"
#include "core/random.hpp"

namespace scoria {
namespace {

// The neighbour that each cell drains to, or the cell itself. Chance weighs in, or streams would run along
// the grid.
std::vector<int> drainage(const Raster& surface, std::uint64_t seed) {
    const Grid& grid = surface.grid;
    std::vector<int> receivers(grid.size());
    for (int cell = 0; cell < std::ssize(receivers); ++cell) {
        receivers[cell] = cell;
        const int column = cell % grid.columns;
        const int row = cell / grid.columns;
        if (surface.values[cell] <= 0 || !grid.contains(column - 1, row - 1) ||
            !grid.contains(column + 1, row + 1))
            continue;
        std::uint64_t chance = scramble(seed + cell);
        float steepest = 0;
        for (int i = 0; i < 9; ++i, chance >>= 7U) {
            const int other = cell + (i / 3 - 1) * grid.columns + i % 3 - 1;
            const float slope = (surface.values[cell] - surface.values[other]) * (i % 2 == 0 ? 0.707F : 1) *
                                static_cast<float>(100 + (chance & 127U));
            if (slope <= steepest) continue;
            steepest = slope;
            receivers[cell] = other;
        }
    }
    return receivers;
}

// Every cell before the one that it drains to.
std::vector<int> downstream_order(const std::vector<int>& receivers) {
    std::vector<int> waiting(receivers.size(), 0);
    for (int cell = 0; cell < std::ssize(receivers); ++cell)
        waiting[receivers[cell]] += receivers[cell] != cell ? 1 : 0;
    std::vector<int> order;
    for (int start = 0; start < std::ssize(receivers); ++start) {
        for (int cell = start; waiting[cell] == 0; cell = receivers[cell]) {
            order.push_back(cell);
            waiting[cell] = -1;
            --waiting[receivers[cell]];
        }
    }
    return order;
}

// Valley sides slump towards their streams.
void spread_cut(Raster& surface, const Raster& original) {
    const int columns = surface.grid.columns;
    std::vector<float> cut(surface.values.size());
    for (std::size_t i = 0; i < cut.size(); ++i) cut[i] = original.values[i] - surface.values[i];
    if (columns < 3 || surface.grid.rows < 3) return;
    for (int cell = 0; cell < std::ssize(cut); ++cell) {
        // The border has nowhere to drain, so it follows the cell inside it.
        const int i = std::clamp(cell / columns, 1, surface.grid.rows - 2) * columns +
                      std::clamp(cell % columns, 1, columns - 2);
        const float around = cut[i - 1] + cut[i + 1] + cut[i - columns] + cut[i + columns];
        surface.values[cell] = original.values[cell] - (0.4F * cut[i] + 0.15F * around);
    }
}

// Raises `tongue` to a flat-topped disc wherever that is higher, and notes the cells that it first touches.
void stamp_lobe(Raster& tongue, Point centre, double radius, double thickness,
                std::vector<std::size_t>& touched) {
    const Grid& grid = tongue.grid;
    const CellIndex first = grid.cell_at({centre.x - radius, centre.y + radius});
    const CellIndex last = grid.cell_at({centre.x + radius, centre.y - radius});
    for (int row = first.row; row <= last.row; ++row) {
        for (int column = first.column; column <= last.column; ++column) {
            const double inside =
                (radius - distance(centre, grid.centre(column, row))) / (2 * grid.cell_size);
            if (inside <= 0 || !grid.contains(column, row)) continue;
            float& height = tongue.at(column, row);
            if (height == 0) touched.push_back(grid.index(column, row));
            height = std::max(height, static_cast<float>(thickness * std::sin(std::min(inside, 1.0) *
                                                                              std::numbers::pi / 2)));
        }
    }
}

}  // namespace

void cut_valleys(Raster& surface, const Raster& age, std::uint64_t seed) {
    const Raster original = surface;
    for (int round = 0; round < 24; ++round) {
        const std::vector<int> receivers = drainage(surface, scramble(seed + round));
        const std::vector<int> order = downstream_order(receivers);
        std::vector<float> catchment(receivers.size(), 1);
        for (const int cell : order) catchment[receivers[cell]] += catchment[cell];
        // Stream power, implicit from the coast up, so that no cell sinks under the one that it drains to.
        for (std::size_t i = order.size(); i-- > 0;) {
            const int cell = order[i];
            const float power =
                0.022F * age.values[cell] * std::sqrt(std::clamp(catchment[cell] - 25, 0.0F, 8000.0F));
            surface.values[cell] =
                (surface.values[cell] + power * surface.values[receivers[cell]]) / (1 + power);
        }
        spread_cut(surface, original);
    }
}

void lay_old_flows(Raster& surface, const Raster& age, Point summit, double thickness, std::uint64_t seed) {
    const Grid& grid = surface.grid;
    const double step_length = grid.cell_size;
    Raster tongue(grid, 0);
    std::vector<std::size_t> touched;
    for (int flow = 0; flow < 1100 && thickness > 0; ++flow) {
        const auto draw = [&](int which) { return random_unit(seed + 2, flow, which); };
        const double bearing = 2 * std::numbers::pi * draw(0);
        const double reach = (0.035 + 0.5 * draw(1)) * grid.columns * step_length;
        Point place{summit.x + reach * std::cos(bearing), summit.y + reach * std::sin(bearing)};
        double heading = bearing;
        const int steps = static_cast<int>(40 + 220 * draw(2) * draw(2));
        for (int step = 0; step < steps; ++step) {
            const auto [column, row] = grid.cell_at(place);
            if (!grid.contains(column - 2, row - 2) || !grid.contains(column + 2, row + 2)) break;
            if (surface.at(column, row) < 0 || (step == 0 && age.at(column, row) > 0.3F)) break;
            const double downhill = std::atan2(surface.at(column, row + 2) - surface.at(column, row - 2),
                                               surface.at(column - 2, row) - surface.at(column + 2, row));
            heading +=
                0.3 * std::sin(downhill - heading) + 0.3 * gradient_noise(seed + 3, step / 14.0, flow + 0.5);
            place = {place.x + step_length * std::cos(heading), place.y + step_length * std::sin(heading)};
            const double grown = (step + 1.0) / steps;  // a flow widens and thickens towards its front
            const double swell = 1 + 0.8 * fractal_noise(seed + 4, step / 12.0, flow * 3.0, 2);
            stamp_lobe(tongue, place, step_length * (1.5 + (1 + 5 * draw(3)) * std::sqrt(grown) * swell),
                       thickness * (0.5 + draw(4)) * std::sqrt(grown), touched);
        }
        for (const std::size_t cell : touched)
            surface.values[cell] += std::exchange(tongue.values[cell], 0.0F);
        touched.clear();
    }
}

}  // namespace scoria
