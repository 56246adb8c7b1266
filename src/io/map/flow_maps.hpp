#pragma once

#include <string>

#include "simulation/measures.hpp"

namespace scoria {

/// Lava thickness over shaded relief, as a PNG file's bytes.
std::string thickness_map(const World& world, const std::string& title);

/// Where a simulated flow agrees with a mapped one (a mask of 1 and 0), misses it and overshoots it.
std::string comparison_map(const World& world, const Raster& mapped, const std::string& title,
                           const std::string& subtitle);

}  // namespace scoria
