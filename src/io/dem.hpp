#pragma once

#include <string>
#include <vector>

#include "scenario/scenario.hpp"

namespace scoria {

/// Places in one coordinate system. An empty one is that of the scenario's positions.
struct Places {
    std::vector<Point> points;
    std::string crs;
};

/// Reads `settings.dem` as heights in metres on square, north-up cells, cropped and resampled as the settings
/// say. Their radius is around `vent`. Each change that the user did not ask for adds a line to `warnings`.
/// Throws InputError.
Raster read_dem(const TerrainSettings& settings, std::vector<std::string>& warnings, const Places& vent = {});

/// The same on a given grid, with no-data where the DEM has none.
Raster read_dem_onto(const Grid& grid, const TerrainSettings& settings, std::vector<std::string>& warnings);

}  // namespace scoria
