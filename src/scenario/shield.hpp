#pragma once

#include <cstdint>

#include "world/grid.hpp"

namespace scoria {

/// An island shield volcano: gullied flanks, and a horseshoe caldera that holds a summit cone and opens east
/// to the sea, which is flat at zero as in a DEM. The grid's south-west corner is at (0, 0).
Raster shield_volcano(const Grid& grid, double height, double roughness, std::uint64_t seed);

}  // namespace scoria
