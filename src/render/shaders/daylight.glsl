// All that a pass needs to light something by sun, moon and sky.
#include "render/shaders/common.glsl"
#include "render/shaders/black_body.glsl"
#include "render/shaders/land.glsl"
#include "render/shaders/patterns.glsl"
#include "render/shaders/rays.glsl"
#include "render/shaders/atmosphere.glsl"
#include "render/shaders/clouds.glsl"
#include "render/shaders/sky_light.glsl"

const float ground_albedo = 0.07;  // of whatever hides the sky

vec3 key_light_at(float height) {
    return key_illuminance() * light_through(1e-3 * height, frame.key.z);
}

vec3 summit_light() {
    return frame.daylight[4].rgb;
}

vec3 lava_hue() {
    return frame.daylight[5].rgb;
}

// On level ground, in lux.
vec3 level_light() {
    return sky_irradiance(vec3(0.0, 0.0, 1.0)) +
           summit_light() * saturate(frame.key.z) * (1.0 - 0.9 * frame.clouds);
}

// Sunlit rock outshines lava, yet cameras show it red, since they see further into the red than the eye and
// lift what is dark. This stands in for both, and is 1 at night.
float glow_gain() {
    return clamp(sqrt(dot(level_light(), luminance_weights) / 20.0), 1.0, frame.day_glow);
}

// The same for each colour. Green gains less, so that lava by day is red-orange and not yellow.
vec3 glow_gains() {
    return pow(vec3(glow_gain()), vec3(0.96, 0.77, 0.7));
}

// Near air is lit as the eye's own is, and far air takes the colour of the horizon behind it.
vec3 seen_through_air(vec3 light, vec3 sight, float height, float sunlit) {
    const vec3 ray = normalize(sight);
    const float altitude = 5e-4 * max(height + frame.eye.z, 0.0);
    const Air air = air_at(altitude);
    const vec3 near = (key_light_at(1e3 * altitude) * sunlit * scattered_by(air, dot(ray, frame.key)) +
                       (air.rayleigh + air.mie) * sky_irradiance(vec3(0.0, 0.0, 1.0)) / (1.6 * pi)) /
                      air.extinction;
    const vec3 clear = clearness_to(height, length(sight));
    return mix(mix(veiled_sky(ray, clear_sky_mean()), near, clear), light, clear);
}
