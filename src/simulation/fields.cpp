#include "simulation/fields.hpp"

#include <algorithm>

#include "core/constants.hpp"

namespace scoria {
namespace {

// Sets each cell of `raster` that has a tile to `value(index into the pool's layers, old value)`.
template <class Value>
Raster painted(const World& world, Raster raster, const Value& value) {
    std::size_t index = 0;
    for (const TileIndex tile : world.pool.tiles()) {
        for (int i = 0; i < tile_cells; ++i, ++index) {
            const CellIndex cell = tile.cell(i);
            if (!world.terrain->has_data(cell.column, cell.row)) continue;
            float& target = raster.at(cell.column, cell.row);
            target = value(index, target);
        }
    }
    return raster;
}

Raster with_lava_added(const World& world, Raster base) {
    const std::vector<float> liquid = world.pool.read_all(layer_liquid);
    const std::vector<float> solid = world.pool.read_all(layer_solid);
    return painted(world, std::move(base),
                   [&](std::size_t i, float below) { return below + (liquid[i] + solid[i]); });
}

}  // namespace

Raster layer_raster(const World& world, Layer layer) {
    const std::vector<float> values = world.pool.read_all(layer);
    return painted(world, Raster(world.grid(), 0), [&](std::size_t i, float) { return values[i]; });
}

Raster thickness_raster(const World& world) {
    return with_lava_added(world, Raster(world.grid(), 0));
}

Raster surface_raster(const World& world) {
    return with_lava_added(world, *world.terrain);
}

Raster arrival_raster(const World& world) {
    const std::vector<float> arrival = world.pool.read_all(layer_arrival);
    return painted(world, Raster(world.grid(), no_data),
                   [&](std::size_t i, float never) { return arrival[i] > 0 ? arrival[i] : never; });
}

Raster temperature_raster(const World& world) {
    const std::vector<float> liquid = world.pool.read_all(layer_liquid);
    const std::vector<float> warmth = world.pool.read_all(layer_warmth);
    return painted(world, Raster(world.grid(), no_data), [&](std::size_t i, float none) {
        return liquid[i] > 0 ? static_cast<float>(warmth[i] + (warmth_origin - zero_celsius)) : none;
    });
}

Raster speed_raster(const World& world) {
    const Raster flux_x = layer_raster(world, layer_flux_x);
    const Raster flux_y = layer_raster(world, layer_flux_y);
    Raster speed = layer_raster(world, layer_liquid);
    const Grid& grid = world.grid();
    for (int row = 0; row < grid.rows; ++row) {
        for (int column = 0; column < grid.columns; ++column) {
            const float depth = speed.at(column, row);
            const float east =
                flux_x.at(column, row) + flux_x.at(std::min(column + 1, grid.columns - 1), row);
            const float south = flux_y.at(column, row) + flux_y.at(column, std::min(row + 1, grid.rows - 1));
            speed.at(column, row) = depth > footprint_thickness ? std::hypot(east, south) / (2 * depth) : 0;
        }
    }
    return speed;
}

}  // namespace scoria
