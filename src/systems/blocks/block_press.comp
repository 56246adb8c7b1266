// After a macro step: spreads over the cells under each body the drag that it has felt, reversed, and its
// volume if it stands on the ground.
// clang-format off
#include "systems/blocks/block_shader.glsl"
#include "systems/blocks/block_sums.glsl"
#include "world/map_access.glsl"
// clang-format on

layout(std430, binding = ACTIVE_TILES_BINDING + 5) restrict buffer Sums {
    int sums[];
};

void add_at(vec2 place, vec3 metres) {
    const vec2 cells = clamp(in_cells(place), vec2(0.0), vec2(k.columns, k.rows) - 1.001);
    for (int i = 0; i < 4; ++i) {
        const ivec2 corner = ivec2(i & 1, i >> 1);
        const ivec2 cell = ivec2(cells) + corner;
        const vec2 weights = 1.0 - abs(fract(cells) - vec2(corner));
        const ivec3 counts =
            ivec3(round(counts_in_a_metre * weights.x * weights.y * clamp(metres, -200.0, 200.0)));
        const int index = sum_index(slot_under(cell), index_in_tile(cell));
        for (int j = 0; j < sums_each; ++j) {
            if (counts[j] != 0) atomicAdd(sums[index + j], counts[j]);
        }
    }
}

void main() {
    const int own = this_invocation();
    if (own >= k.count) return;
    const vec3 place = bodies[own].place;
    const vec3 half_size = bodies[own].half_size;
    const mat3 axes = axes_of(bodies[own].turn);
    const float state = bodies[own].state;
    const bool stands =
        bodies[own].grounded > 0.0 && state != body_rooted && state != body_frozen && state != body_left;
    const float volume = stands ? 8.0 * half_size.x * half_size.y * half_size.z : 0.0;
    const vec2 shove = bodies[own].drag.xy * vec2(-1.0, 1.0) / (k.elapsed * k.lava_density * k.gravity);

    // At points through the box, no further apart than a cell.
    const ivec3 across = clamp(ivec3(ceil(2.0 * half_size / k.cell_size)), 1, 12);
    const int points = volume > 0.0 || shove != vec2(0.0) ? across.x * across.y * across.z : 0;
    for (int i = 0; i < points; ++i) {
        const vec3 point = vec3(i % across.x, i / across.x % across.y, i / (across.x * across.y));
        add_at(place.xy + (axes * (((2.0 * point + 1.0) / vec3(across) - 1.0) * half_size)).xy,
               vec3(volume, shove) / (float(points) * k.cell_size * k.cell_size));
    }
}
