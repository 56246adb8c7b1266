#pragma once

#include <array>

#include "io/features.hpp"
#include "io/gdal_support.hpp"

namespace scoria::gdal {

Geometry geometry_of(const FeaturePart& part);

/// Of the summed area of a multipolygon's parts, the share that lies on top of others.
double overlap_share(OGRGeometryH polygons);

/// Adds the points, lines and polygons of any geometry without curves.
void collect_parts(OGRGeometryH geometry, std::vector<FeaturePart>& parts);

/// The cells over the footprint's thickness as a multipolygon, placed by `transform`, a GDAL geotransform.
Geometry footprint_polygons(const Raster& thickness, const std::array<double, 6>& transform);

}  // namespace scoria::gdal
