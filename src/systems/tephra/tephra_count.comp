// Turns the whole numbers that tephra_land.comp left in the fall layers into their own units.
#include "systems/tephra/tephra_shader.glsl"

layout(std430, binding = ACTIVE_TILES_BINDING + 2) restrict buffer Counts {
    uint counts[];
};
layout(std430, binding = ACTIVE_TILES_BINDING + 3) restrict readonly buffer Struck {
    int struck[];  // as in tephra_fly.comp
};

void convert(ivec3 layer, int slot, float unit) {
    const int index = slot * layer.y + layer.z + this_invocation() % tile_cells;
    counts[index] = floatBitsToUint(float(counts[index]) * unit);
}

void main() {
    const int slot = int(word_in(lattice, struck[k.first + this_invocation() / tile_cells]));
    const float depth = k.volume / (k.flight.cell_size * k.flight.cell_size);
    convert(layer_fall, slot, depth);
    convert(layer_fall_heat, slot, depth * hottest);
}
