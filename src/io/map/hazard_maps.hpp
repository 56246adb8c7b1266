#pragma once

#include "io/map/map_sheet.hpp"

namespace scoria {

// Each drapes a raster over a sheet that has its title, terrain, vents and marks, and gives a PNG file's
// bytes.

/// Shares from 0 to 1, in classes.
std::string probability_map(MapContent sheet, const Raster& probability);

/// Seconds, with no-data for never.
std::string arrival_map(MapContent sheet, Raster arrival);

/// Metres.
std::string depth_map(MapContent sheet, Raster thickness);

}  // namespace scoria
