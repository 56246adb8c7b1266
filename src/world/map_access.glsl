// How a shader over a list reaches the layers of any cell, through the buffers of world/device_map.hpp.
// Its constants `k` have the map's columns, its lattice_columns and the terrain's coarsening. The lattice is
// fetched at MAP_BINDING, and the terrain after it.

layout(binding = MAP_BINDING) uniform usamplerBuffer lattice;
layout(binding = MAP_BINDING + 1) uniform usamplerBuffer terrain;

int lattice_index(ivec2 cell) {
    const ivec2 tile = (cell + tile_side) / tile_side;
    return tile.y * k.lattice_columns + tile.x;
}

int slot_under(ivec2 cell) {
    return int(word_in(lattice, lattice_index(cell)));
}

float terrain_at(ivec2 cell) {
    // In floats, which a software driver divides eight at a time.
    const ivec2 coarse = ivec2((vec2(cell) + 0.5) / float(k.coarsening));
    const int columns = int(ceil((float(k.columns) - 0.5) / float(k.coarsening)));
    return float_in(terrain, coarse.y * columns + coarse.x);
}

int index_in_tile(ivec2 cell) {
    return (cell.y & (tile_side - 1)) * tile_side + (cell.x & (tile_side - 1));
}

int index_in(ivec3 layer, int slot, ivec2 cell) {
    return slot * layer.y + layer.z + index_in_tile(cell);
}

float layer_at(ivec3 layer, int slot, ivec2 cell) {
    return read_group(layer.x, index_in(layer, slot, cell));
}
