#include "world/regions.hpp"

#include <algorithm>
#include <array>

namespace scoria {
namespace {

constexpr std::size_t largest_filled_void = 100;  // cells
constexpr float very_far = 1e9F;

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

std::vector<bool> joined_to_edge(const Grid& grid, std::vector<bool> member) {
    std::vector<bool> joined(member.size());
    for_each_region(grid, std::move(member), [&](std::span<const std::uint32_t> region) {
        if (!touches_edge(grid, region)) return;
        for (const std::uint32_t cell : region) joined[cell] = true;
    });
    return joined;
}

std::vector<bool> inner_voids(const Raster& terrain) {
    std::vector<bool> voids = cells_where(terrain, [](float height) { return std::isnan(height); });
    const std::vector<bool> outer = joined_to_edge(terrain.grid, voids);
    for (std::size_t i = 0; i < voids.size(); ++i) voids[i] = voids[i] && !outer[i];
    return voids;
}

// A chamfer of sixteen directions.
Raster distances(const Grid& grid, const std::vector<bool>& member, bool inside) {
    constexpr std::array<CellIndex, 8> behind = {
        {{-1, 0}, {-1, -1}, {0, -1}, {1, -1}, {-2, -1}, {2, -1}, {-1, -2}, {1, -2}}};
    Raster away(grid, 0);
    for (std::size_t i = 0; i < member.size(); ++i) away.values[i] = member[i] == inside ? very_far : 0;
    for (const int way : {1, -1}) {
        for (std::size_t k = 0; k < member.size(); ++k) {
            const std::size_t i = way > 0 ? k : member.size() - 1 - k;
            for (const CellIndex step : std::span(behind).first(member[i] == inside ? behind.size() : 0)) {
                const int column = static_cast<int>(i % grid.columns) + way * step.column;
                const int row = static_cast<int>(i / grid.columns) + way * step.row;
                if (!grid.contains(column, row)) continue;
                const float length =
                    std::sqrt(static_cast<float>(step.column * step.column + step.row * step.row));
                away.values[i] = std::min(away.values[i], away.at(column, row) + length);
            }
        }
    }
    return away;
}

}  // namespace scoria
