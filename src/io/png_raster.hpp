// Rasters as 16-bit PNGs, which game engines read.
#pragma once

#include <array>
#include <optional>
#include <span>

#include "world/grid.hpp"

namespace scoria {

/// Which part of a raster a picture shows, and how large.
struct PictureWindow {
    std::optional<std::array<double, 4>> bounds;  // west, south, east, north; it grows to whole cells
    std::optional<int> size;  // pixels along the longer side; the default is one for each cell
};

/// The longer side is kept whole, and the shorter loses less than a pixel. Throws InputError for bounds that
/// are empty or off the raster.
Raster in_window(const Raster& raster, const PictureWindow& window);

/// A file's bytes, with one band or three. Black is `least` or no-data, and white is `most`.
std::string png_of(std::span<const Raster> bands, double least, double most);

}  // namespace scoria
