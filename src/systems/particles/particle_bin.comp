// Adds each particle on the ground to its square.
#include "systems/particles/particle_shader.glsl"

void main() {
    const int own = this_invocation();
    if (own >= k.count) return;
    const LavaParticle particle = particles[own];
    const int square = square_under(particle.place);
    if (!is_binned(particle, square)) return;
    const int first = sums_in_a_square * square;
    const ivec3 velocity = ivec3(round(particle.velocity / velocity_unit));
    atomicAdd(sums[first], 1);
    atomicAdd(sums[first + 1], velocity.x);
    atomicAdd(sums[first + 2], velocity.y);
    atomicAdd(sums[first + 3], velocity.z);
    atomicAdd(sums[first + 4], int(counted_warmth(particle.temperature)));
}
