#pragma once

#include <map>

#include "world/world.hpp"

namespace scoria {

/// The terrain between its cells' centres. Off the map it is that of the nearest edge, and on no-data that of
/// the nearest data along the row or column, or zero.
double terrain_height(const Raster& terrain, Point point);

/// The same with all that has happened since: sculpting and lava. It reads each tile once, since a read
/// stalls a GPU, so it holds only until the world changes.
class SurfaceHeights {
public:
    explicit SurfaceHeights(const World& world) : world_(world) {}

    double at(Point point);

private:
    const World& world_;
    std::map<int, TileValues> by_slot_;
};

inline double surface_height(const World& world, Point point) {
    return SurfaceHeights(world).at(point);
}

/// A layer in one cell; zero where no tile holds it.
float layer_value(const World& world, Layer layer, CellIndex cell);

}  // namespace scoria
