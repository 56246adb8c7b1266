#include "world/regions.hpp"

#include <algorithm>

namespace scoria {
namespace {

constexpr std::size_t largest_filled_void = 100;  // cells
constexpr std::size_t smallest_sea = 200;         // cells

template <class Test>
std::vector<bool> cells_where(const Raster& raster, const Test& test) {
    std::vector<bool> member(raster.values.size());
    std::transform(raster.values.begin(), raster.values.end(), member.begin(), test);
    return member;
}

// Laplace's equation by relaxation, in double precision so that it converges on a high mountain too.
void fill_void(Raster& terrain, std::span<const std::uint32_t> region) {
    std::vector<std::uint32_t> cells(region.begin(), region.end());
    std::ranges::sort(cells);
    const std::uint32_t width = terrain.grid.columns;
    std::vector<double> heights(cells.size(), terrain.values[cells.front() - width]);
    const auto height_at = [&](std::uint32_t cell) -> double {
        const float known = terrain.values[cell];
        return std::isnan(known) ? heights[std::ranges::lower_bound(cells, cell) - cells.begin()] : known;
    };
    for (double change = 1; change > 1e-5;) {
        change = 0;
        for (std::size_t i = 0; i < cells.size(); ++i) {
            const std::uint32_t at = cells[i];
            const double mean =
                (height_at(at - 1) + height_at(at + 1) + height_at(at - width) + height_at(at + width)) / 4;
            change = std::max(change, std::abs(mean - heights[i]));
            heights[i] = mean;
        }
    }
    for (std::size_t i = 0; i < cells.size(); ++i) terrain.values[cells[i]] = static_cast<float>(heights[i]);
}

}  // namespace

void for_each_region(const Grid& grid, std::vector<bool> member,
                     const std::function<void(std::span<const std::uint32_t>)>& visit) {
    std::vector<std::uint32_t> region;
    const auto join = [&](int column, int row) {
        if (!grid.contains(column, row) || !member[grid.index(column, row)]) return;
        member[grid.index(column, row)] = false;
        region.push_back(static_cast<std::uint32_t>(grid.index(column, row)));
    };
    for (int row = 0; row < grid.rows; ++row) {
        for (int column = 0; column < grid.columns; ++column) {
            join(column, row);
            // NOLINTNEXTLINE(modernize-loop-convert): it grows on the way
            for (std::size_t next = 0; next < region.size(); ++next) {
                const int x = static_cast<int>(region[next]) % grid.columns;
                const int y = static_cast<int>(region[next]) / grid.columns;
                join(x - 1, y);
                join(x + 1, y);
                join(x, y - 1);
                join(x, y + 1);
            }
            if (!region.empty()) visit(region);
            region.clear();
        }
    }
}

bool touches_edge(const Grid& grid, std::span<const std::uint32_t> region) {
    const auto on_edge = [&grid](int cell) {
        const int column = cell % grid.columns;
        const int row = cell / grid.columns;
        return column == 0 || row == 0 || column == grid.columns - 1 || row == grid.rows - 1;
    };
    return std::ranges::any_of(region, on_edge);
}

std::size_t fill_small_voids(Raster& terrain) {
    const Grid& grid = terrain.grid;
    std::size_t filled = 0;
    for_each_region(grid, cells_where(terrain, [](float height) { return std::isnan(height); }),
                    [&](std::span<const std::uint32_t> region) {
                        if (region.size() > largest_filled_void || touches_edge(grid, region)) return;
                        fill_void(terrain, region);
                        filled += region.size();
                    });
    return filled;
}

std::vector<bool> sea_mask(const Raster& terrain) {
    std::vector<bool> sea(terrain.values.size(), false);
    if (std::ranges::none_of(terrain.values, [](float height) { return height > 0; })) return sea;
    for_each_region(terrain.grid, cells_where(terrain, [](float height) { return height == 0; }),
                    [&sea](std::span<const std::uint32_t> region) {
                        if (region.size() < smallest_sea) return;
                        for (const std::uint32_t cell : region) sea[cell] = true;
                    });
    return sea;
}

}  // namespace scoria
