// How the islands of the crust join. Each particle starts as one of its own. Once it has a skin, it joins a
// neighbour's island that outranks its own, if it is within that island's reach, which grows with age.
#include "compute/random.glsl"
#include "systems/sph/sph_shader.glsl"

const float joining_age = 0.3;  // skin times

struct Membership {
    vec3 mark;
    float island;
};

vec2 rank_and_size(float island) {
    return random_units(3u, uint(island), 0u).xy;
}

bool has_crust(float skin_age, float exposure) {
    return skin_age > joining_age * k.skin_time && exposure > 0.3;
}

// `offset` is in metres, from the particle to the neighbour.
Membership joined(Membership own, float skin_age, int other, vec3 offset) {
    const vec4 theirs = part_of(other, 3);
    const vec3 mark = theirs.xyz - offset;
    const vec2 island = rank_and_size(theirs.w);
    const float grown = 1.0 - exp(-skin_age / k.skin_time);
    const bool joins = has_crust(part_of(other, 2).w, part_of(other, 4).w) &&
                       island.x > rank_and_size(own.island).x &&
                       length(mark) < k.spacing * (0.8 + grown * (1.0 + 3.0 * island.y));
    return joins ? Membership(mark, theirs.w) : own;
}
