#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "world/grid.hpp"

namespace scoria {

template <class Test>
std::vector<bool> cells_where(const Raster& raster, const Test& test) {
    std::vector<bool> member(raster.values.size());
    std::transform(raster.values.begin(), raster.values.end(), member.begin(), test);
    return member;
}

/// Calls `visit` with the index of each cell that shares a face with this one.
template <class Visit>
void for_each_neighbour(const Grid& grid, std::size_t cell, const Visit& visit) {
    const std::size_t columns = grid.columns;
    if (cell % columns > 0) visit(cell - 1);
    if (cell % columns + 1 < columns) visit(cell + 1);
    if (cell >= columns) visit(cell - columns);
    if (cell + columns < grid.size()) visit(cell + columns);
}

/// Of the faces at which a region of one value meets other values, the share where that value passes the
/// test. No-data does not count.
template <class Test>
double share_of_rim(const Raster& raster, std::span<const std::uint32_t> region, const Test& test) {
    double rim = 0;
    double passed = 0;
    for (const std::uint32_t cell : region) {
        for_each_neighbour(raster.grid, cell, [&](std::size_t other) {
            const float value = raster.values[other];
            if (std::isnan(value) || value == raster.values[cell]) return;
            rim += 1;
            passed += test(value) ? 1 : 0;
        });
    }
    return rim > 0 ? passed / rim : 0;
}

/// Calls `visit` with the cell indices of each region of `member` cells that join through their faces.
void for_each_region(const Grid& grid, std::vector<bool> member,
                     const std::function<void(std::span<const std::uint32_t>)>& visit);

bool touches_edge(const Grid& grid, std::span<const std::uint32_t> region);

/// Fills each void of up to 100 cells that does not touch the edge with the smoothest surface that meets its
/// rim. Returns the number of cells filled.
std::size_t fill_small_voids(Raster& terrain);

/// The members whose regions touch the edge.
std::vector<bool> joined_to_edge(const Grid& grid, std::vector<bool> member);

/// The no-data that does not touch the edge.
std::vector<bool> inner_voids(const Raster& terrain);

/// In cells, from each one whose `member` equals `inside` to the nearest whose does not.
Raster distances(const Grid& grid, const std::vector<bool>& member, bool inside);

}  // namespace scoria
