#pragma once

#include <cstdint>

#include "world/grid.hpp"

namespace scoria {

/// Adds a Gaussian field of that standard deviation, whose correlation at a distance r is exp(-r²/length²).
/// Ground that is at or under `sea_level`, or is a flat_sea(), stays as it is. So do the `known` cells, if
/// there are any, and the error grows to its full size within about `length` of them.
void add_height_error(Raster& terrain, double deviation, double length, double sea_level, std::uint64_t seed,
                      const std::vector<bool>& known = {});

}  // namespace scoria
