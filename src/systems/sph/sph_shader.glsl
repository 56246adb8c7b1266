// What every SPH kernel starts with: one invocation to a particle. What a kernel fetches, no other invocation
// of it writes, and its own only with a value that depends on the fetch.
// clang-format off
#include "world/particles/particle_records.glsl"
#include "world/particles/patch_frame.glsl"
#include "systems/sph/sph_constants.glsl"
#include "systems/sph/laws/kernel.glsl"
// clang-format on

layout(local_size_x = 64) in;

CONSTANTS(0, SphConstants, k);

#include "world/particles/patch_access.glsl"

layout(std430, binding = 2) restrict buffer Particles {
    SphParticle particles[];
};
layout(std430, binding = 3) restrict buffer Work {
    vec4 work[];
};
layout(std430, binding = 4) restrict buffer Numbers {
    int numbers[];
};
layout(std430, binding = 5) restrict buffer Neighbours {
    int neighbours[];
};
layout(std430, binding = 6) restrict buffer Sums {
    vec4 sums[];  // a ring of the last rounds' totals, and then one for each work group
};
layout(binding = 7) uniform usamplerBuffer particle_texels;
layout(binding = 8) uniform usamplerBuffer work_texels;
layout(binding = 9) uniform usamplerBuffer neighbour_texels;
layout(binding = 10) uniform usamplerBuffer number_texels;

vec2 per_period = 1.0 / max(k.period, 1e-9);

vec4 field_of(int field, int particle) {
    return vec4_in(work_texels, field * k.count + particle);
}

void set_field(int field, int particle, vec4 value) {
    work[field * k.count + particle] = value;
}

// A sixth of a particle's record, as particle_records.glsl orders them.
vec4 part_of(int particle, int part) {
    return vec4_in(particle_texels, 6 * particle + part);
}

SphParticle particle_at(int own) {
    vec4 parts[6];
    for (int i = 0; i < 6; ++i) parts[i] = part_of(own, i);
    return SphParticle(parts[0].xyz, parts[0].w, parts[1].xyz, parts[1].w, parts[2].xyz, parts[2].w,
                       parts[3].xyz, parts[3].w, parts[4].xyz, parts[4].w, parts[5].x, parts[5].y, parts[5].z,
                       parts[5].w);
}

vec3 offset_between(vec3 from, vec3 to) {
    const vec3 offset = to - from;
    return offset - vec3(k.period * round(offset.xy * per_period), 0.0);
}

ivec4 neighbours_in(int own, int texel) {
    return ivec4(texelFetch(neighbour_texels, own * (most_neighbours / 4) + texel));
}

// A list ends with the particle's own number, which also fills its last texel. So a pair may be a particle
// and itself, whose offset is zero.
#define FOR_NEIGHBOURS(own, body)                               \
    for (int texel = 0; texel < most_neighbours / 4; ++texel) { \
        const ivec4 four = neighbours_in(own, texel);           \
        for (int lane = 0; lane < 4; ++lane) {                  \
            const int other = four[lane];                       \
            body                                                \
        }                                                       \
        if (four.w == (own)) break;                             \
    }
