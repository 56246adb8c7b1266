#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "world/grid.hpp"

namespace scoria {

/// Calls `visit` with the cell indices of each region of `member` cells that join through their faces.
void for_each_region(const Grid& grid, std::vector<bool> member,
                     const std::function<void(std::span<const std::uint32_t>)>& visit);

bool touches_edge(const Grid& grid, std::span<const std::uint32_t> region);

/// Fills each void of up to 100 cells that does not touch the edge with the smoothest surface that meets its
/// rim. Returns the number of cells filled.
std::size_t fill_small_voids(Raster& terrain);

/// Wide ground at exactly zero with higher land beside it, which is how most DEMs hold the sea.
std::vector<bool> sea_mask(const Raster& terrain);

}  // namespace scoria
