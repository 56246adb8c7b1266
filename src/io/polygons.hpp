#pragma once

#include <array>

#include "io/gdal_support.hpp"

namespace scoria::gdal {

/// The cells over the footprint's thickness as a multipolygon, placed by `transform`, a GDAL geotransform.
Geometry footprint_polygons(const Raster& thickness, const std::array<double, 6>& transform);

}  // namespace scoria::gdal
