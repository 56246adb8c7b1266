#include "world/heights.hpp"

namespace scoria {
namespace {

float nearest_height(const Raster& terrain, CellIndex cell) {
    for (int reach = 0; reach < std::max(terrain.grid.columns, terrain.grid.rows); reach += 1 + reach / 4) {
        for (const CellIndex way : {CellIndex{1, 0}, CellIndex{-1, 0}, CellIndex{0, 1}, CellIndex{0, -1}}) {
            const CellIndex other{cell.column + reach * way.column, cell.row + reach * way.row};
            if (terrain.has_data(other.column, other.row)) return terrain.at(other.column, other.row);
        }
    }
    return 0;
}

}  // namespace

double terrain_height(const Raster& terrain, Point point) {
    return between_cells(terrain.grid, point, [&](CellIndex cell) { return nearest_height(terrain, cell); });
}

double SurfaceHeights::at(Point point) {
    return between_cells(world_.grid(), point, [this](CellIndex cell) { return of(cell); });
}

float SurfaceHeights::of(CellIndex cell) {
    const TileIndex tile = TileIndex::of(cell);
    const bool on_land = world_.pool.slot_of(tile) != TilePool::wall_slot;
    const TilePool& pool = on_land || !world_.rivers ? world_.pool : *world_.rivers;
    const int slot = pool.slot_of(tile);
    if (slot == TilePool::wall_slot || !world_.terrain->has_data(cell.column, cell.row))
        return nearest_height(*world_.terrain, cell);
    if (!by_tile_.contains(tile)) {
        TileValues& sum = by_tile_[tile];
        for (const Layer layer : on_land ? std::vector{layer_bedrock, layer_solid, layer_cavity, layer_liquid}
                                         : std::vector{layer_datum, layer_bed})
            std::ranges::transform(sum, pool.read(slot, layer), sum.begin(), std::plus());
    }
    return by_tile_[tile].at(TileIndex::within(cell));
}

float LayerReader::at(Layer layer, CellIndex cell) {
    if (!world_.grid().contains(cell.column, cell.row) || world_.pool_with(layer) == nullptr) return 0;
    return of(layer, TileIndex::of(cell)).at(TileIndex::within(cell));
}

TileValues& LayerReader::of(Layer layer, TileIndex tile) {
    const TilePool& pool = world_.pool_with(layer) != nullptr ? *world_.pool_with(layer) : world_.pool;
    const std::pair key(layer, pool.slot_of(tile));
    if (!read_.contains(key))
        read_[key] = key.second == TilePool::wall_slot ? TileValues{} : pool.read(key.second, layer);
    return read_[key];
}

float layer_value(const World& world, Layer layer, CellIndex cell) {
    return LayerReader(world).at(layer, cell);
}

}  // namespace scoria
