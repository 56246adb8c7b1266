// Turns the rivers' tiles into textures that lie as the ground's do. One work group to a tile.
// parameters: yzw are the group, offset and stride of the layer to show in false colour, if w is over 0.
#include "render/shaders/common.glsl"
#include "world/passes/tile_access.glsl"

// For each tile, its first cell on the map, and 1 if the land has that tile too.
layout(std430, binding = REPORTS_BINDING) restrict readonly buffer Places {
    ivec4 places[];
};

// Deep water has more say than a film on its bank, so level, murk, fall and velocity are weighted.
layout(rgba32f) uniform restrict writeonly image2D water;    // depth, weight, level, murk
layout(rgba16f) uniform restrict writeonly image2D current;  // fall of the surface, unused, velocity
layout(rgba32f) uniform restrict writeonly image2D banks;    // silt, cut, damp, false colour
layout(r32f) uniform restrict writeonly image2D ground;

const float thinnest_stream = 0.02;  // m, added to a depth that divides, so that a film stays calm and clear

float level_at(Cell cell, int east, int south) {
    return load(cell, layer_datum, east, south) +
           (load(cell, layer_bed, east, south) + load(cell, layer_water, east, south));
}

// Towards the lower neighbour along one axis, if the water goes that way.
float fall_along(Cell cell, float flux, int east, int south) {
    const float ahead = flux > 0.0 ? level_at(cell, east, south) : level_at(cell, -east, -south);
    return max(level_at(cell, 0, 0) - max(ahead, frame.water_level), 0.0) / frame.cell_size;
}

// It grows with the square of a film's depth, and in step with that of deep water.
float weight_of_depth(float depth) {
    const float film_depth = 0.3;  // m
    return depth * depth / (depth + film_depth);
}

// East and south, in m²/s: the mean of the cell's opposite faces.
vec2 flux_through(Cell cell) {
    return 0.5 * vec2(load(cell, layer_stream_x) + load(cell, layer_stream_x, 1, 0),
                      load(cell, layer_stream_y) + load(cell, layer_stream_y, 0, 1));
}

float fall_of(Cell cell, vec2 flux) {
    const float steepest = 1.0;
    return min(length(vec2(fall_along(cell, flux.x, 1, 0), fall_along(cell, flux.y, 0, 1))), steepest);
}

// From 0 for clear water to 1.
float murk_of(Cell cell, float depth) {
    const float half_murky = 3.0;  // m of sediment to a metre of water
    const float load_share = load(cell, layer_suspended) / (depth + thinnest_stream);
    return load_share / (load_share + half_murky);
}

float false_colour_of(Cell cell) {
    const float group = parameters.y;
    const float offset = parameters.z;
    const float stride = parameters.w;
    return stride > 0.0 ? load(cell, ivec3(group, stride, offset)) : 0.0;
}

void main() {
    const Cell cell = this_cell();
    const ivec2 on_map = places[cell.tile].xy + ivec2(cell.column, cell.row);
    const int coarsening = int(round(frame.land_texel / frame.cell_size));
    if (load(cell, layer_drain) > 0.0 || any(notEqual(on_map % coarsening, ivec2(coarsening / 2)))) return;
    const ivec2 texel = on_map / coarsening + int(frame.land_margin);

    const float depth = load(cell, layer_water);
    const float weight = weight_of_depth(depth);
    const vec2 flux = flux_through(cell);
    const vec2 velocity = vec2(flux.x, -flux.y) / (depth + thinnest_stream);
    imageStore(water, texel, vec4(depth, weight * vec3(1.0, level_at(cell, 0, 0), murk_of(cell, depth))));
    imageStore(current, texel, weight * vec4(fall_of(cell, flux), 0.0, velocity));
    imageStore(
        banks, texel,
        vec4(load(cell, layer_silt), load(cell, layer_cut), load(cell, layer_damp), false_colour_of(cell)));
    const bool land_has_tile = places[cell.tile].z != 0;
    if (!land_has_tile) imageStore(ground, texel, vec4(load(cell, layer_datum) + load(cell, layer_bed)));
}
