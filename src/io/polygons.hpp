#pragma once

#include <array>
#include <functional>

#include "io/features.hpp"
#include "io/gdal_support.hpp"

namespace scoria::gdal {

Geometry geometry_of(const FeaturePart& part);

/// Of the summed area of a multipolygon's parts, the share that lies on top of others.
double overlap_share(OGRGeometryH polygons);

/// Adds the points, lines and polygons of any geometry without curves.
void collect_parts(OGRGeometryH geometry, std::vector<FeaturePart>& parts);

/// Calls `visit` with the value and the polygon of each region of equal whole numbers, other than 0.
void trace_regions(GDALDatasetH cells, std::array<double, 6> placement,
                   const std::function<void(int, OGRGeometryH)>& visit);

/// The cells over the footprint's thickness as a multipolygon, placed by `transform`, a GDAL geotransform.
Geometry footprint_polygons(const Raster& thickness, const std::array<double, 6>& transform);

}  // namespace scoria::gdal
