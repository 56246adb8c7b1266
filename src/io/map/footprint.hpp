#pragma once

#include "world/grid.hpp"

namespace scoria {

/// Adds the ends of each row of the footprint, which is enough to frame it.
void add_extremes(const Raster& thickness, std::vector<Point>& points);

/// The footprint as 1 and 0.
Raster footprint_of(Raster thickness);

/// Whether a place is within such a footprint's smoothed edge.
bool covers(const Raster& footprint, Point place);

}  // namespace scoria
