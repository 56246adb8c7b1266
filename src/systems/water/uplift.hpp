#pragma once

#include "systems/water/water_settings.hpp"
#include "world/tile_pool.hpp"

namespace scoria {

/// The rate of uplift in a tile, from domain-warped simplex noise that has drifted by so many of its widths.
TileValues uplift_in(TileIndex tile, const Grid& grid, const WaterSettings& settings, std::uint64_t seed,
                     double drifted);

}  // namespace scoria
