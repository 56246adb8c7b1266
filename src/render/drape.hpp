#pragma once

#include <functional>

#include "render/views.hpp"

namespace scoria {

/// A coloured map that is laid over the terrain.
struct Drape {
    Raster values;              // in the legend's unit
    std::vector<float> texels;  // linear RGBA, in rows from the north; clear where it shows nothing
    Legend legend;
};

/// Of the part of a raster that has data, with a clear rim. `along` gives a value's place on the legend.
Drape drape_of(const Raster& values, Legend legend, const std::function<double(double)>& along);

}  // namespace scoria
