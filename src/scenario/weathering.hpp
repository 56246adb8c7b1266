#pragma once

#include <cstdint>

#include "world/grid.hpp"

/// The history that makes generated terrain look like a real volcano. It is scenery for a run to start on,
/// and no part of the simulation. `age` runs from 0 on fresh ground to 1 on the oldest.
namespace scoria {

/// Cuts branching valleys into old ground.
void cut_valleys(Raster& surface, const Raster& age, std::uint64_t seed);

/// Stacks tongues of about `thickness` that run downhill from around the summit, on young ground.
void lay_old_flows(Raster& surface, const Raster& age, Point summit, double thickness, std::uint64_t seed);

}  // namespace scoria
