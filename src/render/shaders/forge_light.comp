// What lights the forge's smoke: the window, the room and the flames, each through the smoke between.
#include "render/shaders/common.glsl"
#include "render/shaders/black_body.glsl"
#include "render/shaders/volume_light.glsl"
#include "render/shaders/volume_voxel.glsl"
#include "render/shaders/smithy.glsl"

const float mid_step = 0.5;  // where a step through the smoke is sampled

// The sum from all sides. `depth` is the optical depth towards the window.
vec3 lux_in_smoke(vec3 place, float depth) {
    const float window_gain = 2.0;
    const float room_gain = 2.0;
    const float flame_gain = 0.6;
    const vec3 no_normal = vec3(0.0);
    return window_gain * daylight_at(place) * exp(-volume.self_shadow * depth) + room_gain * room_light +
           flame_gain * light_of_lamps(place, no_normal, volume.self_shadow, mid_step);
}

void main() {
    const float unlimited = 1e9;  // m
    const ivec3 texel = this_voxel(imageSize(scattered));
    if (!within(texel, imageSize(scattered))) return;
    const vec3 place = place_of(texel);
    const float depth = smoke_depth(place, frame.key, unlimited, int(volume.light_steps), mid_step);
    const vec3 lux = lux_in_smoke(place, depth);
    const vec3 radiance = volume.smoke_lighting * smoke_albedo(gas_at(place)) * lux / (4.0 * pi);
    imageStore(scattered, texel, vec4(radiance, exp(-depth)));
}
