#pragma once

#include <string>
#include <vector>

#include "scenario/scenario.hpp"

namespace scoria {

/// Reads `settings.dem` as heights in metres on square, north-up cells, cropped and resampled as the settings
/// say. Each change that the user did not ask for adds a line to `warnings`. Throws InputError.
Raster read_dem(const TerrainSettings& settings, std::vector<std::string>& warnings);

}  // namespace scoria
