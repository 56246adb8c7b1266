// Takes the step: moves each particle, and cools it.
#include "systems/sph/laws/skin.glsl"
#include "systems/sph/operator.glsl"

const float sea_transfer = 600.0;  // W/m²/K
const float tearing = 0.5;         // share of a skin's age that each unit of strain takes

void cool(inout SphParticle particle, float warming, float shear, float touching, float wet) {
    const float transfer = mix(k.convection, sea_transfer, wet);
    const float exposed = min(2.0 * particle.exposure, 1.0);
    particle.skin_age = (particle.skin_age + exposed * k.step) / (1.0 + tearing * shear * k.step);
    particle.skin = skin_temperature(particle.temperature, particle.skin_age, transfer);
    const float excess = particle.temperature - k.ambient;
    // The ground is taken to be at the air's temperature a particle's width down.
    const float rate = particle.exposure * skin_loss(particle.skin, transfer).x /
                           (k.density * k.heat_capacity * k.spacing * max(excess, 1.0)) +
                       touching * k.diffusivity / (1.5 * k.spacing * k.spacing);
    particle.temperature += k.step * k.diffusivity * warming / (k.spacing * k.spacing) -
                            excess * k.step * rate / (1.0 + k.step * rate);
}

void main() {
    const int own = this_invocation();
    if (own >= k.count) return;
    SphParticle particle = particle_at(own);
    const Unknowns answer = unknowns_of(field_answer, own);
    const vec4 sensed = field_of(field_sensed, own);
    const vec4 reviewed = field_of(field_basis, own);
    const vec4 membership = field_of(field_basis + 1, own);
    const vec4 plane = field_of(field_plane, own);
    const bool free = particle.throat <= 0.0;

    particle.velocity = answer.flow.xyz;
    particle.pressure = answer.flow.w / k.spacing;
    particle.spin = answer.spin / k.spacing;
    particle.shear = reviewed.x;
    particle.outward = sensed.xyz;
    particle.exposure = free ? sensed.w : 0.0;
    particle.mark = membership.xyz;
    particle.island = membership.w;
    particle.throat = max(particle.throat - k.step * abs(particle.velocity.z), 0.0);
    particle.place += k.step * particle.velocity;

    const vec3 point = particle.place / k.spacing;
    const float height = dot(plane, vec4(point, 1.0));
    if (height < least_height) particle.velocity -= min(dot(particle.velocity, plane.xyz), 0.0) * plane.xyz;
    if (free && k.cooling > 0.0)
        cool(particle, reviewed.y, reviewed.z, clamp(1.5 - height, 0.0, 1.0),
             clamp(0.5 + k.sea_level - point.z, 0.0, 1.0));
    particles[own] = particle;
    set_field(field_point, own, vec4(point, free ? 1.0 : 0.0));
}
