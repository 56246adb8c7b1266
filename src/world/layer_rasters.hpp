#pragma once

#include "world/world.hpp"

/// Turns layers, which exist only in tiles, into rasters of the whole grid.
namespace scoria {

/// Sets each cell of `raster` that has a tile in `pool` to `value(index into the pool's layers, old value)`.
template <class Value>
Raster painted(const World& world, const TilePool& pool, Raster raster, const Value& value) {
    std::size_t index = 0;
    for (const TileIndex tile : pool.tiles()) {
        for (int i = 0; i < tile_cells; ++i, ++index) {
            const CellIndex cell = tile.cell(i);
            if (!world.terrain->has_data(cell.column, cell.row)) continue;
            float& target = raster.at(cell.column, cell.row);
            target = value(index, target);
        }
    }
    return raster;
}

/// The same for the land's pool, on a raster that is `elsewhere` in all other cells.
template <class Value>
Raster painted(const World& world, float elsewhere, const Value& value) {
    return painted(world, world.pool, Raster(world.grid(), elsewhere), value);
}

/// Tiles that lava never came near read as zero, or for a layer of heights as the ground there.
Raster layer_raster(const World& world, Layer layer);

/// The height of the ground with all that lies on it.
Raster surface_heights(const World& world);

/// In m³, for a layer of thicknesses.
double layer_volume(const World& world, Layer layer);

// These give the tiles in use, one after the other.

std::vector<float> summed_layers(const World& world, std::initializer_list<Layer> layers);
/// Open and roofed liquid in metres.
std::vector<float> tile_liquids(const World& world);
/// The depth-averaged speed of the liquid in m/s; zero where it is thinner than the footprint.
std::vector<float> tile_speeds(const World& world);

}  // namespace scoria
