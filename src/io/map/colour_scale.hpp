#pragma once

#include "io/map/canvas.hpp"

namespace scoria {

struct ColourScale {
    std::string label;
    double bottom = 0;
    double top = 1;
    double step = 0.2;      // between ticks
    bool exceeded = false;  // by some values
    bool reversed = false;  // so that the least is the brightest

    [[nodiscard]] Colour colour_of(double value) const;
};

/// For the values over `bottom`. A few extreme ones, such as deep ponds, do not take the whole range.
ColourScale scale_for(const Raster& values, const std::string& label, double bottom);

/// From its top left corner. Returns the height that it took.
int draw_colour_bar(Canvas& canvas, Point corner, const ColourScale& scale);

}  // namespace scoria
