#pragma once

#include <cstdint>

#include "world/grid.hpp"

namespace scoria {

/// Adds a Gaussian field of that standard deviation, whose correlation at a distance r is exp(-r²/length²).
/// Ground that is at or under `sea_level`, or is the sea by sea_mask(), stays as it is.
void add_height_error(Raster& terrain, double deviation, double length, double sea_level, std::uint64_t seed);

}  // namespace scoria
