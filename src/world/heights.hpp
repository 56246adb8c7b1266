#pragma once

#include <map>

#include "world/world.hpp"

namespace scoria {

/// A value between cells' centres, from `height(cell)`. Off the map it is that of the nearest edge.
template <class Height>
double between_cells(const Grid& grid, Point point, const Height& height) {
    const double x = std::clamp((point.x - grid.west) / grid.cell_size - 0.5, 0.0, grid.columns - 1.001);
    const double y = std::clamp((grid.north - point.y) / grid.cell_size - 0.5, 0.0, grid.rows - 1.001);
    const int column = static_cast<int>(x);
    const int row = static_cast<int>(y);
    return std::lerp(std::lerp(height({column, row}), height({column + 1, row}), x - column),
                     std::lerp(height({column, row + 1}), height({column + 1, row + 1}), x - column),
                     y - row);
}

/// The terrain between its cells' centres. Off the map it is that of the nearest edge, and on no-data that of
/// the nearest data along the row or column, or zero.
double terrain_height(const Raster& terrain, Point point);

/// The same with all that has happened since: sculpting, erosion and lava. It reads each tile once, since a
/// read stalls a GPU, so it holds only until the world changes.
class SurfaceHeights {
public:
    explicit SurfaceHeights(const World& world) : world_(world) {}

    double at(Point point);
    /// Of a cell on the map.
    float of(CellIndex cell);

private:
    const World& world_;
    std::map<TileIndex, TileValues> by_tile_;
};

inline double surface_height(const World& world, Point point) {
    return SurfaceHeights(world).at(point);
}

/// Reads layers cell by cell, and likewise each tile only once. Where no tile holds a layer it is zero.
class LayerReader {
public:
    explicit LayerReader(const World& world) : world_(world) {}

    float at(Layer layer, CellIndex cell);
    /// The reader's own copy.
    TileValues& of(Layer layer, TileIndex tile);

private:
    const World& world_;
    std::map<std::pair<Layer, int>, TileValues> read_;
};

/// A layer in one cell; zero where no tile holds it.
float layer_value(const World& world, Layer layer, CellIndex cell);

}  // namespace scoria
