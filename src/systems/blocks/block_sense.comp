// Every few steps: an awake body probes the ground and lava under its two halves, and finds its nearest
// neighbours. They are ranked by gap and then by number, so the order in the buckets has no say.
// clang-format off
#include "systems/blocks/block_map.glsl"
#include "systems/blocks/block_grid.glsl"
// clang-format on

layout(binding = MAP_BINDING + 2) uniform usamplerBuffer number_texels;

float gaps[body_touches];
int others[body_touches];

void rank(float gap, int other) {
    for (int i = 0; i < body_touches; ++i) {
        const bool nearer = gap < gaps[i] || (gap == gaps[i] && other < others[i]);
        const float farther_gap = nearer ? gaps[i] : gap;
        const int farther = nearer ? others[i] : other;
        gaps[i] = nearer ? gap : gaps[i];
        others[i] = nearer ? other : others[i];
        gap = farther_gap;
        other = farther;
    }
}

void consider(int other, ivec3 cell, int own, vec3 place, vec3 axis, float radius) {
    const vec3 there = motions[other].place;
    const vec3 other_axis = motions[other].axis;
    const float other_radius = motions[other].radius;
    const vec2 shares = nearest_shares(place - there, axis, other_axis);
    const float gap =
        length((place - there) + (shares.x * axis - shares.y * other_axis)) - (radius + other_radius);
    if (other != own && gap < neighbour_margin * min(radius, other_radius) &&
        home_of(there, reach_of(other_axis, other_radius)) == cell)
        rank(gap, other + 1);
}

// Empty buckets are passed over in a loop of their own, since a software driver runs the body of any loop
// once.
void search_level(int level, int own, vec3 place, vec3 axis, float radius) {
    const float width = width_at(level);
    const float reach = reach_of(axis, radius) + 0.5 * width;
    const ivec2 first = ivec2(floor((place.xy - reach) / width));
    const ivec2 last = ivec2(floor((place.xy + reach) / width));
    ivec3 cell = ivec3(first.x - 1, first.y, level);
    int entry = 0;
    do {
        while (entry == 0 && (cell.x < last.x || cell.y < last.y)) {
            cell.xy = cell.x < last.x ? cell.xy + ivec2(1, 0) : ivec2(first.x, cell.y + 1);
            entry = int(word_in(number_texels, bucket_of(cell)));
        }
        if (entry == 0) break;
        consider(entry - 1, cell, own, place, axis, radius);
        entry = int(word_in(number_texels, next_of(entry - 1)));
    } while (true);
}

void find_neighbours(int own, vec3 place, vec3 axis, float radius) {
    for (int i = 0; i < body_touches; ++i) {
        gaps[i] = 1e30;
        others[i] = 0;
    }
    for (int level = 0; level < k.levels; ++level) search_level(level, own, place, axis, radius);

    // Those that it knew keep their forces.
    const int list = own * touches_each + ground_touches;
    Touch known[body_touches];
    for (int i = 0; i < body_touches; ++i) known[i] = touches[list + i];
    for (int i = 0; i < body_touches; ++i) {
        vec3 force = vec3(0.0);
        for (int j = 0; j < body_touches; ++j)
            force = known[j].other == float(others[i]) ? known[j].force : force;
        touches[list + i] = Touch(others[i] == 0 ? vec3(0.0) : force, float(others[i]));
    }
}

void main() {
    if (this_invocation() >= k.taken) return;
    const int own = awake_body(this_invocation());
    const vec3 place = motions[own].place;
    const float radius = motions[own].radius;
    const vec2 along = 0.7 * bodies[own].half_size.z * axes_of(bodies[own].turn)[2].xy;
    motions[own].origin = place;
    for (int end = 0; end < 2; ++end)
        motions[own].ends[end] = probe_at(place, float(2 * end - 1) * along, feeling_reach(radius));
    find_neighbours(own, place, motions[own].axis, radius);
}
