#pragma once

#include <span>

#include "io/map/canvas.hpp"

namespace scoria {

/// Which ground a box of pixels shows.
struct MapView {
    Box box;
    Point north_west;
    double pixel_size = 1;  // m

    [[nodiscard]] Point to_map(double x, double y) const {
        return {north_west.x + (x - box.left) * pixel_size, north_west.y - (y - box.top) * pixel_size};
    }
    [[nodiscard]] Point to_pixel(Point place) const {
        return {box.left + (place.x - north_west.x) / pixel_size,
                box.top + (north_west.y - place.y) / pixel_size};
    }
};

/// A view that frames `points` with some ground around them, stays on the grid, and fits in `room`.
MapView frame_points(const Grid& grid, std::span<const Point> points, const Box& room);

/// The whole grid, as large as fits in `room`.
MapView frame_grid(const Grid& grid, const Box& room);

/// The smallest of 1, 2, 5, 10, ... times a power of ten that is at least `value`.
double round_step(double value);

/// A raster between its cell centres. NaN where the nearest cell is no-data or off the grid.
double interpolate(const Raster& raster, Point place);

}  // namespace scoria
