// Where a corner of a rock's or a tree's mesh is. render/body_meshes.hpp describes the first three inputs.
#include "render/shaders/common.glsl"
#include "render/shaders/body_parts.glsl"
#include "world/body.glsl"

layout(location = 0) in vec4 corner;         // and part
layout(location = 1) in vec4 corner_normal;  // and number
layout(location = 2) in vec3 corner_card;    // and openness
layout(location = 3) in vec4 middle;         // and variety
layout(location = 4) in vec4 turn;
layout(location = 5) in vec4 half_size;  // and heat

float corner_part() {
    return corner.w;
}

float corner_number() {
    return corner_normal.w;
}

float body_variety() {
    return middle.w;
}

float body_heat() {
    return half_size.w;
}

// By the body's quaternion.
vec3 rotated(vec3 vector) {
    return vector + 2.0 * cross(turn.xyz, cross(turn.xyz, vector) + turn.w * vector);
}

// Of this tree's crown, over that of its mesh.
float crown_width() {
    const float narrowest = 0.8;
    const float range = 0.45;
    const float seed = 37.0;
    return narrowest + range * redrawn(body_variety(), seed);
}

// In metres along its own axes. Fire takes the leaves first, then the boughs, and then thins the trunk.
vec3 own_corner() {
    const float trunk_number = 1.0;
    const float deepest_burn = 0.007;  // into the trunk, in halves of the tree's height
    if (corner_part() == body_part_rock) return corner.xyz * half_size.xyz;
    const bool leafy = corner_part() == body_part_leaves;
    const float consumed = body_heat() - (leafy ? tree_scorched : tree_charred);
    const float spread = leafy || corner_number() < trunk_number ? crown_width() : 1.0;
    const float burn = corner_number() == trunk_number ? deepest_burn * saturate(consumed) : 0.0;
    const vec3 thinned = corner.xyz - burn * corner_normal.xyz;
    return consumed > corner_number() ? vec3(0.0) : thinned * vec3(spread, spread, 1.0) * half_size.z;
}
