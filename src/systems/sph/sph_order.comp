// Relinks each bucket from its highest number down, so that every sum over neighbours has one order. It also
// finds each particle's viscosity.
#include "systems/sph/buckets.glsl"
#include "systems/sph/laws/rheology.glsl"

void main() {
    const int own = this_invocation();
    if (own >= k.count) return;
    const SphParticle particle = particle_at(own);
    const vec3 point = particle.place / k.spacing;
    int below = 0;
    for (int other = numbers[last_in(bucket_of(cube_of(point)))]; other > 0;
         other = numbers[pushed_before(other - 1)])
        below = other <= own ? max(below, other) : below;
    set_field(field_link, own, vec4(point, below));
    set_field(field_point, own,
              vec4(point, apparent_viscosity(rheology_of(particle), particle.shear, particle.velocity)));
}
