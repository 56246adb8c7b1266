// All that a pass needs to light something by sun, moon and sky.
#include "render/shaders/common.glsl"
#include "render/shaders/black_body.glsl"
#include "render/shaders/land.glsl"
#include "render/shaders/patterns.glsl"
#include "render/shaders/rays.glsl"
#include "render/shaders/atmosphere.glsl"
#include "render/shaders/clouds.glsl"
#include "render/shaders/sky_light.glsl"

vec3 key_light_at(float height) {
    return key_illuminance() * light_through(1e-3 * height, frame.key.z);
}

// On level ground, in lux.
vec3 level_light() {
    return sky_irradiance(vec3(0.0, 0.0, 1.0)) +
           key_light_at(frame.summit) * saturate(frame.key.z) * (1.0 - 0.9 * frame.clouds);
}

// Sunlit rock outshines lava, yet cameras show it red, since they see further into the red than the eye and
// lift what is dark. This stands in for both, and is 1 at night.
float glow_gain() {
    return clamp(sqrt(dot(level_light(), luminance_weights) / 20.0), 1.0, frame.day_glow);
}
