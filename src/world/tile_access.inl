// How a SIMD kernel reaches the layers; the counterpart of world/tile_access.glsl. A Cell stands for
// `lane_count` cells side by side. Include it after compute/lanes.inl, in the same namespace.

struct Cell {
    GroupAddresses groups;
    Neighbourhood slots;
    int column;
    int row;
};

HWY_INLINE float* address_of(const Cell& cell, Layer layer, int east, int south) {
    const LayerPlace place = layer_places[layer];
    const unsigned column = cell.column + east + tile_side;
    const unsigned row = cell.row + south + tile_side;
    const std::size_t slot = cell.slots[3 * (row / tile_side) + column / tile_side];
    return cell.groups[place.group] + slot * place.stride + (row % tile_side) * tile_side + column % tile_side +
           place.offset;
}

HWY_INLINE real load(const Cell& cell, Layer layer, int east = 0, int south = 0) {
    // Two aligned loads and a shuffle, because the cells to one side may lie in another tile.
    const int beyond = east & (lane_count - 1);
    const real first = hn::Load(Tag(), address_of(cell, layer, east - beyond, south));
    if (beyond == 0) return first;
    const real second = hn::Load(Tag(), address_of(cell, layer, east - beyond + lane_count, south));
    return straddle(first, second, lane_count - beyond);
}

HWY_INLINE void store(const Cell& cell, Layer layer, real value) {
    hn::Store(value.lanes, Tag(), address_of(cell, layer, 0, 0));
}

HWY_INLINE real column_in_tile(const Cell& cell) {
    return hn::Iota(Tag(), static_cast<float>(cell.column));
}

HWY_INLINE real row_in_tile(const Cell& cell) {
    return static_cast<float>(cell.row);
}
