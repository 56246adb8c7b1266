#pragma once

#include <functional>
#include <vector>

#include "io/map/map_view.hpp"

namespace scoria {

/// What covers the ground at a place.
struct Cover {
    Colour colour;
    float opacity = 0;
};

using CoverField = std::function<Cover(Point)>;

/// Shaded relief of `surface`, with the sea, and with `cover` draped over it.
/// `contour_interval` is in metres; zero draws no contours.
void draw_relief(Canvas& canvas, const MapView& view, const Raster& surface, const std::vector<bool>& sea,
                 const CoverField& cover, double contour_interval);

/// An interval that gives the view a readable number of contours, or zero if it is flat.
double contour_interval(const MapView& view, const Raster& surface);

/// Writes its height on every fifth contour, clear of the cover.
void label_contours(Canvas& canvas, const MapView& view, const Raster& surface, const CoverField& cover,
                    double interval);

}  // namespace scoria
