// What follows from a solved step, before anything moves: strain rate, conduction, islands, and the limits on
// the next step. They take the places of the solve's basis.
#include "systems/sph/islands.glsl"
#include "systems/sph/laws/rheology.glsl"
#include "systems/sph/operator.glsl"

// Moving the particles changes their pressure forces, so a step must resolve either a gravity wave or the
// time in which viscosity gives way to that pressure.
float longest_step(float pressure, float viscosity) {
    const float load = max(abs(pressure), k.density * length(k.gravity) * k.spacing) + 1e-9;
    return max(0.5 * k.spacing * sqrt(k.density / load), 2.0 * viscosity / load);
}

void raise(int number, float value) {
    if (floatBitsToInt(value) > numbers[number]) atomicMax(numbers[number], floatBitsToInt(value));
}

void main() {
    const int own = this_invocation();
    if (own >= k.count) return;
    const SphParticle particle = particle_at(own);
    const vec4 point = field_of(field_point, own);
    const Unknowns mine = unknowns_of(field_answer, own);
    const Footing footing = footing_of(own, point.xyz);
    const vec3 skid = mine.flow.xyz + cross(mine.spin, footing.offset);
    float shear = footing.grip * dot(skid, skid) +
                  rolling_grip(footing, field_of(field_sensed, own).w) * dot(mine.spin, mine.spin);
    float warming = 0.0;
    FOR_NEIGHBOURS(own, {
        const vec4 there = part_of(other, 0);
        const Unknowns theirs = unknowns_of(field_answer, other);
        const vec3 offset = offset_between(point.xyz, there.xyz / k.spacing);
        const float pull = kernel_pull(length(offset));
        const vec3 slip = slip_between(mine.flow.xyz, mine.spin, theirs.flow.xyz, theirs.spin, offset);
        shear += 2.0 * pull * dot(slip, slip);
        warming += 2.0 * pull * (there.w - particle.temperature);  // Brookshaw's Laplacian
    })
    const Rheology lava = rheology_of(particle);
    const float expected = expected_shear(lava, sqrt(shear) / k.spacing, point.w);
    set_field(field_basis, own, vec4(expected, warming, sqrt(shear) / k.spacing, 0.0));

    Membership membership = Membership(vec3(0.0), particle.identity);
    if (has_crust(particle.skin_age, particle.exposure)) {
        bool attached = false;
        membership = Membership(particle.mark, particle.island);
        FOR_NEIGHBOURS(own, {
            const vec3 offset = offset_between(point.xyz, field_of(field_point, other).xyz);
            if (other != own && dot(offset, offset) < 2.2) {
                attached = attached || part_of(other, 3).w == particle.island;
                membership = joined(membership, particle.skin_age, other, k.spacing * offset);
            }
        })
        if (!attached && membership.island == particle.island)
            membership = Membership(vec3(0.0), particle.identity);
    }
    set_field(field_basis + 1, own, vec4(membership.mark, membership.island));

    raise(number_speed, length(mine.flow.xyz));
    if (particle.throat <= 0.0)
        raise(number_pace,
              1.0 / longest_step(mine.flow.w / k.spacing, apparent_viscosity(lava, expected, mine.flow.xyz)));
}
