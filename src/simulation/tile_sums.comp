// What the measures need of each tile, so that its layers can stay on the device. One invocation to a tile.
layout(local_size_x = 64) in;

layout(std140, binding = 0) uniform SumConstants {
    int tile_count;
    int has_particles;
    float footprint;  // m
    float sea_level;  // m; above everything if there is no sea
};

// As in tile_sums.hpp, with two rows of a mask in each word.
struct TileSums {
    float liquid;
    float solid;
    float thickest;
    uint covered[tile_side / 2];
    uint above_sea[tile_side / 2];
};

layout(std430, binding = 2) restrict readonly buffer Particles {
    float particle_depths[];
};
layout(std430, binding = 3) restrict writeonly buffer Sums {
    TileSums sums[];
};

float value_of(ivec3 layer, int tile, int cell) {
    return read_group(layer.x, (tile + 1) * layer.y + layer.z + cell);
}

void main() {
    const int tile = this_invocation();
    if (tile >= tile_count) return;
    vec2 whole = vec2(0.0);  // liquid and solid
    float thickest = 0.0;
    for (int word = 0; word < tile_side / 2; ++word) {
        vec2 part = vec2(0.0);
        uint covered = 0u;
        uint above_sea = 0u;
        for (int bit = 0; bit < 2 * tile_side; ++bit) {
            const int cell = 2 * tile_side * word + bit;
            const float liquid = value_of(layer_liquid, tile, cell);
            const float core = value_of(layer_core, tile, cell);
            const float solid = value_of(layer_solid, tile, cell);
            const float particles = has_particles != 0 ? particle_depths[tile * tile_cells + cell] : 0.0;
            precise float thickness = liquid + core + solid + particles;
            precise float height = value_of(layer_bedrock, tile, cell) +
                                   (liquid + value_of(layer_cavity, tile, cell) + solid) + particles;
            part += vec2(liquid + core, solid);
            thickest = max(thickest, thickness);
            covered |= uint(thickness > footprint) << bit;
            above_sea |= uint(height >= sea_level) << bit;
        }
        whole += part;
        sums[tile].covered[word] = covered;
        sums[tile].above_sea[word] = above_sea;
    }
    sums[tile].liquid = whole.x;
    sums[tile].solid = whole.y;
    sums[tile].thickest = thickest;
}
