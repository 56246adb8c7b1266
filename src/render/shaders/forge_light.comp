// What lights the forge's smoke: the window, the room and the flames, each through the smoke between.
#include "render/shaders/common.glsl"
#include "render/shaders/black_body.glsl"
#include "render/shaders/volume_light.glsl"
#include "render/shaders/volume_voxel.glsl"
#include "render/shaders/smithy.glsl"

void main() {
    const ivec3 texel = this_voxel(imageSize(scattered));
    if (!within(texel, imageSize(scattered))) return;
    const vec3 place = place_of(texel);
    const float depth = smoke_depth(place, frame.key, 1e9, int(volume.light_steps), 0.5);
    const vec3 lux = 2.0 * daylight_at(place) * exp(-volume.self_shadow * depth) + 2.0 * room_light +
                     0.6 * light_of_lamps(place, vec3(0.0), volume.self_shadow, 0.5);
    imageStore(scattered, texel,
               vec4(volume.smoke_lighting * smoke_albedo(gas_at(place)) * lux / (4.0 * pi), exp(-depth)));
}
