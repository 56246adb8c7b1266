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
const float sky_range = 3e5;       // m, given to a pixel that shows no ground

vec3 key_light_at(float height) {
    const float km_in_metre = 1e-3;
    return key_illuminance() * light_through(km_in_metre * height, frame.key.z);
}

vec3 summit_light() {
    return frame.daylight[summit_light_texel].rgb;
}

vec3 lava_hue() {
    return frame.daylight[lava_hue_texel].rgb;
}

// On level ground, in lux.
vec3 level_light() {
    const float overcast_loss = 0.9;  // of the key light
    return sky_irradiance(vec3(0.0, 0.0, 1.0)) +
           summit_light() * saturate(frame.key.z) * (1.0 - overcast_loss * frame.clouds);
}

// Sunlit rock outshines lava, yet cameras show it red, since they see further into the red than the eye and
// lift what is dark. This stands in for both, and is 1 at night.
float glow_gain() {
    const float dusk_light = 20.0;  // lx, under which there is no gain
    return clamp(sqrt(dot(level_light(), luminance_weights) / dusk_light), 1.0, frame.day_glow);
}

// The same for each colour. Green gains less, so that lava by day is red-orange and not yellow.
vec3 glow_gains() {
    const vec3 exponents = vec3(0.96, 0.77, 0.7);
    return pow(vec3(glow_gain()), exponents);
}

// The radiance of an endless depth of the air halfway between the eye and this height, in metres.
vec3 near_air_light(vec3 ray, float height, float sunlit) {
    const float metres_in_km = 1e3;
    const float sky_spread = 1.6 * pi;  // sr over which it scatters the sky's irradiance
    const float altitude = 0.5 / metres_in_km * max(height + frame.eye.z, 0.0);
    const Air air = air_at(altitude);
    return (key_light_at(metres_in_km * altitude) * sunlit * scattered_by(air, dot(ray, frame.key)) +
            (air.rayleigh + air.mie) * sky_irradiance(vec3(0.0, 0.0, 1.0)) / sky_spread) /
           air.extinction;
}

// Near air is lit as the eye's own is, and far air takes the colour of the horizon behind it.
vec3 seen_through_air(vec3 light, vec3 sight, float height, float sunlit) {
    const vec3 ray = normalize(sight);
    const vec3 near = near_air_light(ray, height, sunlit);
    const vec3 clear = clearness_to(height, length(sight));
    return mix(mix(veiled_sky(ray, clear_sky_mean()), near, clear), light, clear);
}
