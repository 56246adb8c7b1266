// What lights a plume: sun and sky, the lava and fountains below, and its own flames, each through the smoke
// between. The air in front of it is counted in.
#include "render/shaders/daylight.glsl"
#include "render/shaders/fountain_light.glsl"
#include "render/shaders/volume_light.glsl"
#include "render/shaders/volume_voxel.glsl"

const vec3 zenith = vec3(0.0, 0.0, 1.0);
const float mid_step = 0.5;  // where a step of a ray is sampled

// The mean luminance of the ground that fills the view below, in rings that each hold as much of it.
float lava_below(vec3 place, float above) {
    const float view_share = 0.85;   // of the lower hemisphere; the rest is near the horizon
    const float golden_angle = 2.4;  // rad
    const float blur = 0.9;          // m for each metre away
    const float least_width = 1.0;   // m
    const int spots = 2 * int(volume.light_steps);
    float sum = 0.0;
    for (int i = 0; i < spots; ++i) {
        const float cosine = 1.0 - view_share * (float(i) + 0.5) / float(spots);
        const float reach = (above + frame.cell_size) * sqrt(1.0 - cosine * cosine) / cosine;
        const float bearing = golden_angle * float(i);
        const vec2 spot = place.xy + reach * vec2(cos(bearing), sin(bearing));
        const float width = blur * (reach + above) + least_width;
        sum += textureLod(tracing, land_coordinate(spot), land_level(spot, width)).y;
    }
    return sum / float(spots);
}

// The way to their middle, and in w the lux from all sides.
vec4 light_of_fountains(vec3 place) {
    const int count = textureSize(fountain_lights, 0).x;
    vec4 sum = vec4(0.0, 0.0, -1e-9, 1e-9);
    for (int i = 0; i < count; ++i) {
        const FountainLight light = fountain_light_at(place, (float(i) + 0.5) / float(count), 0.5);
        sum += light.lux / float(count) * vec4(light.towards, 1.0);
    }
    return vec4(sum.xyz / sum.w, sum.w);
}

// The share of the key light that gets past the clouds and the land.
float sunlit_share(vec3 place, int steps) {
    const float penumbra = 0.03;  // rad
    const float first_in_voxels = 3.0;
    const float longest_shadow = 9000.0;  // m
    const vec2 reaches = vec2(first_in_voxels * volume.voxel, longest_shadow);
    return cloud_shadow(place) *
           trace_cone(place + volume.voxel * zenith, frame.key, penumbra, reaches, steps, mid_step).x;
}

// In 1/sr: the key light that is scattered to the eye once, and many times, from under this optical depth.
float key_scattering(vec3 ray, float depth, float albedo) {
    const float asymmetry = 0.5;
    const float diffuse_gain = 2.2;
    const float winding = 2.0;  // the length of a diffuse path over the straight one's
    return forward_phase(dot(ray, frame.key), asymmetry) * exp(-depth) +
           diffuse_gain / (4.0 * pi) * albedo * diffused(winding * depth, albedo);
}

// The share of the sky's light that gets through so many voxels in one direction.
float sky_through_smoke(vec3 place, vec3 direction, float voxels, float albedo, int steps) {
    const float deepening = 3.0;  // for the smoke beyond, and on slanting paths
    return diffused(deepening * smoke_depth(place, direction, voxels * volume.voxel, steps, mid_step),
                    albedo);
}

// The radiance of white smoke under the sky and over the ground. The sky is sampled above, and on the side
// that is seen.
vec3 ambient_radiance(vec3 place, vec3 ray, float albedo, int steps) {
    const float voxels_above = 12.0;
    const float voxels_beside = 8.0;
    const float sky_gain = 1.15;
    const float open =
        0.5 * (sky_through_smoke(place, zenith, voxels_above, albedo, steps) +
               sky_through_smoke(place, normalize(zenith - ray), voxels_beside, albedo, steps));
    return (sky_gain * sky_irradiance(zenith) * open + 0.5 * ground_albedo * level_light()) / pi;
}

// The same from lava, fountains and flames. It is raised by day as lava itself is.
vec3 firelight_radiance(vec3 place, float albedo, int steps) {
    const float flame_shadow = 0.3;  // of the smoke's optical depth
    const vec3 no_normal = vec3(0.0);
    const float diffuse_gain = 3.5;  // for the light that is scattered more than once
    const float above = max(place.z - traced_at(place.xy, volume.voxel).x, 0.0);
    const vec4 fountains = light_of_fountains(place);
    const float to_fountains =
        smoke_depth(place, normalize(fountains.xyz), length(fountains.xyz), steps, mid_step);
    const float to_ground = smoke_depth(place, -zenith, above, steps, mid_step);
    vec3 light = lava_hue() * (0.5 * lava_below(place, above) * diffused(to_ground, albedo) +
                               fountains.w / (4.0 * pi) * diffused(to_fountains, albedo));
    if (volume.flame_absorption > 0.0)
        light += light_of_lamps(place, no_normal, flame_shadow, mid_step) / (4.0 * pi);
    return diffuse_gain * sqrt(glow_gain()) * light;
}

// The share of the key light that is left under this optical depth, for the plume's shadow.
float key_light_left(float depth) {
    const float typical_albedo = 0.8;
    const float diffuse_share = 0.3;
    return mix(exp(-depth), diffused(depth, typical_albedo), diffuse_share);
}

void main() {
    const float unlimited = 1e9;  // m
    const ivec3 texel = this_voxel(imageSize(scattered));
    if (!within(texel, imageSize(scattered))) return;
    const vec3 place = place_of(texel);
    const vec3 sight = sight_to(place);
    const vec3 ray = normalize(sight);
    const vec3 albedo = smoke_albedo(gas_at(place));
    const int steps = int(volume.light_steps);

    const float to_key = smoke_depth(place, frame.key, unlimited, steps, mid_step);
    const vec3 light =
        key_light_at(place.z) * sunlit_share(place, steps) * key_scattering(ray, to_key, albedo.g) +
        ambient_radiance(place, ray, albedo.g, steps / 2) + firelight_radiance(place, albedo.g, steps / 2);
    imageStore(scattered, texel,
               vec4(seen_through_air(albedo * light, sight, place.z, 1.0), key_light_left(to_key)));
}
