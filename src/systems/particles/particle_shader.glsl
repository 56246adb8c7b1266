// What each kernel of the fast particles starts with.
// clang-format off
#include "world/particles/particle_records.glsl"
#include "world/particles/patch_frame.glsl"
#include "systems/particles/particle_constants.glsl"
// clang-format on

layout(local_size_x = 64) in;

layout(std140, binding = 0) uniform Constants {
    ParticleConstants k;
};

#include "world/particles/patch_access.glsl"

layout(std430, binding = 2) restrict buffer Particles {
    LavaParticle particles[];
};
// For each square: how many are on it, their velocities and their temperatures. Integers, so that the order
// of adding cannot change a sum.
layout(std430, binding = 3) restrict buffer Sums {
    int sums[];
};
layout(std430, binding = 4) restrict buffer Squares {
    Square squares[];
};

const float velocity_unit = 1.0 / 256.0;  // m/s
const float warmth_unit = 1.0 / 16.0;     // K

int square_under(vec3 place) {
    return square_of(ivec2(floor(in_squares(place.xy))));
}

// Outside the patch there are no squares.
bool is_binned(LavaParticle particle, int square) {
    return particle.flying == 0.0 && square >= patch_side * patch_side;
}

float counted_warmth(float temperature) {
    return round((temperature - k.hot) / warmth_unit);
}

float depth_of_one() {
    return k.size * k.size * k.size / (k.cell_size * k.cell_size);
}

// The share of a difference that is gone after so many time constants. 1 - exp(-x) would round small ones
// away.
float relaxed(float spans) {
    return spans / (1.0 + spans);
}
