// The ground around particles, as world/particles/ground_patch.hpp gives it. The shader's constants `k` have
// the `ground` frame and the cell_size.

layout(binding = 0) uniform usamplerBuffer patch_slots;
layout(binding = 1) uniform usamplerBuffer patch_heights;  // of the ground and of the sea, for each square

const int patch_side = 16;

// A cell's number among those of the patch. The first tile stands for all that is outside.
int square_of(ivec2 cell) {
    const ivec2 inside = cell - ivec2(k.ground.first_column, k.ground.first_row);
    const ivec2 tile = clamp(inside >> 4, ivec2(0), ivec2(k.ground.columns, k.ground.rows) - 1);
    const int slot = tile == inside >> 4 ? int(word_in(patch_slots, tile.y * k.ground.columns + tile.x)) : 0;
    return (slot * patch_side + (inside.y & (patch_side - 1))) * patch_side + (inside.x & (patch_side - 1));
}

vec2 in_squares(vec2 place) {
    return place * vec2(1.0, -1.0) / k.cell_size;
}

// Far below everything where the sea does not reach.
float sea_level_at(vec2 place) {
    return float_in(patch_heights, 2 * square_of(ivec2(floor(in_squares(place)))) + 1);
}

// The four squares whose centres are around a place.
struct Corners {
    ivec4 squares;
    vec4 weights;
    vec4 eastward;  // the weights' change for each metre
    vec4 northward;
};

Corners corners_of(vec2 place) {
    const vec2 at = in_squares(place) - 0.5;
    const ivec2 first = ivec2(floor(at));
    const vec2 far = fract(at);
    const vec2 near = 1.0 - far;
    return Corners(ivec4(square_of(first), square_of(first + ivec2(1, 0)), square_of(first + ivec2(0, 1)),
                         square_of(first + 1)),
                   vec4(near.x * near.y, far.x * near.y, near.x * far.y, far.x * far.y),
                   vec4(-near.y, near.y, -far.y, far.y) / k.cell_size,
                   vec4(near.x, far.x, -near.x, -far.x) / k.cell_size);
}

// A value, and its slope east and north.
vec3 spread_over(Corners corners, vec4 values) {
    return vec3(dot(corners.weights, values), dot(corners.eastward, values - values.x),
                dot(corners.northward, values - values.x));
}

// The ground's upward normal, and its height.
vec4 ground_between(Corners corners) {
    const ivec4 at = 2 * corners.squares;
    const vec3 ground =
        spread_over(corners, vec4(float_in(patch_heights, at.x), float_in(patch_heights, at.y),
                                  float_in(patch_heights, at.z), float_in(patch_heights, at.w)));
    return vec4(normalize(vec3(-ground.yz, 1.0)), ground.x);
}
