#pragma once

#include <string>

#include "io/features.hpp"

namespace scoria {

/// The cells over the footprint's thickness, as polygons.
std::vector<FeaturePart> footprint_parts(const Raster& thickness);

/// The polygons of each whole number in a raster, other than 0.
std::map<int, std::vector<FeaturePart>> parts_by_value(const Raster& numbers);

/// The footprint of `thickness` as one multipolygon in RFC 7946 GeoJSON, or in the grid's own metres if it
/// has no coordinate system.
std::string outline_geojson(const Raster& thickness, double time);

}  // namespace scoria
