// Sets up a step's solve: its diagonal, and the last step's answer to start from. Pressures in it are times
// the spacing.
#include "systems/sph/ties.glsl"

const float full_density = 0.98;   // under which a particle is taken to be at a surface
const float flat_deficit = 0.13;   // by which one in a flat surface falls short of that
const float flat_gradient = 0.51;  // of the density there
const float most_exposure = 4.84;  // that of a sphere
const float surface_give = 1.0;

void main() {
    const int own = this_invocation();
    if (own >= k.count) return;
    const SphParticle particle = particle_at(own);
    const vec4 point = field_of(field_point, own);
    const Footing footing = footing_of(own, point.xyz);
    float density = kernel_weight(0.0) + footing.density;
    vec3 gradient = footing.gradient;
    float squares = 1e-3;
    vec2 ties = point.w * footing.grip * vec2(1.0, 0.67 * dot(footing.offset, footing.offset));
    FOR_NEIGHBOURS(own, {
        const vec4 there = field_of(field_point, other);
        const vec3 offset = offset_between(point.xyz, there.xyz);
        const float range = other == own ? kernel_reach : length(offset);
        const float pull = kernel_pull(range);
        density += kernel_weight(range);
        gradient += pull * offset;
        squares += pull * pull * range * range;
        ties += tie_between(point.w, there.w, pull) * vec2(1.0, range * range / 6.0);
    })

    // A surface that is crowded from the sides lacks no density, but all its neighbours lie to one side.
    const float deficit = clamp((full_density - density) / flat_deficit, 0.0, most_exposure);
    const vec3 outward = 0.5 * footing.gradient - gradient;
    const float exposure = max(deficit, smoothstep(0.6, 1.0, length(outward) / flat_gradient));
    set_field(field_sensed, own, vec4(outward, exposure));
    ties.y += point.w * rolling_grip(footing, exposure);
    // The pressure's entry estimates the Schur complement. A zero takes an unknown out of the solve.
    const bool free = particle.throat <= 0.0;
    const float response = (squares + dot(gradient, gradient)) / (inertia() + 0.2 * ties.x);
    set_field(field_scale, own,
              free ? vec4(inertia() * vec2(1.0, spin_inertia) + ties, k.bulk_modulus > 0.0 ? 0.0 : response,
                          surface_give * deficit * deficit * response)
                   : vec4(0.0));
    const float pressure =
        k.bulk_modulus > 0.0 ? k.bulk_modulus * max(density - 1.0, 0.0) : particle.pressure;
    set_field(field_answer, own, vec4(particle.velocity, free ? pressure * k.spacing : 0.0));
    set_field(field_answer + 1, own, vec4(particle.spin * k.spacing, 0.0));
}
