#pragma once

#include <string>
#include <vector>

#include "scenario/scenario.hpp"

namespace scoria {

std::vector<std::string> terrain_shape_names();

/// The terrain that `settings.shape` names, with its south-west corner at (0, 0). Throws InputError if it is
/// too large.
Raster generate_terrain(const TerrainSettings& settings, std::uint64_t seed);

}  // namespace scoria
