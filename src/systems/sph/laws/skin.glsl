// The skin that lava grows towards air or water, which is far thinner than a particle.
#include "systems/sph/sph_shader.glsl"

const float open_melt_deficit = 140.0;  // K by which a bare surface is cooler than the lava under it

// In metres: conduction with latent heat into a half-space.
float skin_thickness(float age) {
    return min(1.76 * sqrt(k.diffusivity * age), 0.5 * k.spacing);
}

// W/m², and its change for each kelvin.
vec2 skin_loss(float skin, float transfer) {
    const float radiance = 5.670374e-8 * k.emissivity;
    return vec2(
        radiance * (skin * cubed(skin) - k.ambient * cubed(k.ambient)) + transfer * (skin - k.ambient),
        4.0 * radiance * cubed(skin) + transfer);
}

// At which it loses what is conducted through it. Newton's method comes down on it from above.
float skin_temperature(float core, float age, float transfer) {
    const float conductance = k.density * k.heat_capacity * k.diffusivity / max(skin_thickness(age), 1e-5);
    float skin = core;
    for (int i = 0; i < 7; ++i) {
        const vec2 loss = skin_loss(skin, transfer);
        skin -= (loss.x - conductance * (core - skin)) / (loss.y + conductance);
    }
    return max(min(skin, core - open_melt_deficit), min(k.ambient, core));
}
