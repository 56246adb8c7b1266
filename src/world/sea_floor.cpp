#include "world/sea_floor.hpp"

#include "world/regions.hpp"
#include "world/sea.hpp"

namespace scoria {
namespace {

constexpr double coast_width = 8;  // cells of land whose slope counts
constexpr double gentlest_floor = 0.02;
constexpr double steepest_floor = 0.6;
constexpr double deepest_floor = 4000;  // m

std::vector<bool> floorless_cells(const Raster& terrain, double sea_level) {
    std::vector<bool> sea = blank_sea(terrain, sea_level);
    if (sea_level < 0) return sea;
    const std::vector<bool> flat = flat_sea(terrain);
    for (std::size_t i = 0; i < sea.size(); ++i) sea[i] = sea[i] || flat[i];
    return sea;
}

// Sums over any square, each in four look-ups.
class SummedArea {
public:
    template <class Value>
    SummedArea(const Grid& grid, const Value& value)
        : columns_(grid.columns), rows_(grid.rows), sums_(grid.size() + columns_ + rows_ + 1) {
        for (int row = 0; row < rows_; ++row) {
            double along = 0;
            for (int column = 0; column < columns_; ++column) {
                along += value(grid.index(column, row));
                sums_[index(column + 1, row + 1)] = sums_[index(column + 1, row)] + along;
            }
        }
    }

    [[nodiscard]] double around(int column, int row, int reach) const {
        return sums_[index(column + reach + 1, row + reach + 1)] -
               sums_[index(column - reach, row + reach + 1)] - sums_[index(column + reach + 1, row - reach)] +
               sums_[index(column - reach, row - reach)];
    }

private:
    [[nodiscard]] std::size_t index(int column, int row) const {
        return static_cast<std::size_t>(std::clamp(row, 0, rows_)) * (columns_ + 1) +
               std::clamp(column, 0, columns_);
    }

    int columns_;
    int rows_;
    std::vector<double> sums_;
};

}  // namespace

std::size_t continue_coast(Raster& terrain, double sea_level) {
    const Grid& grid = terrain.grid;
    const std::vector<bool> sea = floorless_cells(terrain, sea_level);
    const std::size_t count = std::count(sea.begin(), sea.end(), true);
    if (count == 0) return 0;
    const Raster inland = distances(grid, sea, false);
    const Raster offshore = distances(grid, sea, true);
    const auto is_coast = [&](std::size_t i) {
        return !sea[i] && inland.values[i] <= coast_width && !std::isnan(terrain.values[i]);
    };
    // A DEM's own shore is at zero, wherever the sea is put.
    const double shore = std::min(sea_level, 0.0);
    const SummedArea rise(grid, [&](std::size_t i) { return is_coast(i) ? terrain.values[i] - shore : 0; });
    const SummedArea run(grid, [&](std::size_t i) { return is_coast(i) ? inland.values[i] - 0.5 : 0; });
    for (std::size_t i = 0; i < sea.size(); ++i) {
        if (!sea[i]) continue;
        const double out = std::min<double>(offshore.values[i], grid.columns + grid.rows);
        // The farther out, the longer the stretch of coast that has a say.
        const int reach = static_cast<int>(2 * out + 2 * coast_width);
        const int column = static_cast<int>(i % grid.columns);
        const int row = static_cast<int>(i / grid.columns);
        const double slope =
            rise.around(column, row, reach) / (grid.cell_size * (run.around(column, row, reach) + 1e-6));
        const double depth = std::clamp(slope, gentlest_floor, steepest_floor) * (out - 0.5) * grid.cell_size;
        terrain.values[i] = static_cast<float>(shore - std::min(depth, deepest_floor));
    }
    return count;
}

}  // namespace scoria
