#pragma once

#include <string>

#include "world/grid.hpp"

namespace scoria {

/// The footprint of `thickness` as one multipolygon in RFC 7946 GeoJSON, or in the grid's own metres if it
/// has no coordinate system.
std::string outline_geojson(const Raster& thickness, double time);

}  // namespace scoria
