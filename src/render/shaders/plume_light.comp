// What lights a plume: sun and sky, the lava and fountains below, and its own flames, each through the smoke
// between. The air in front of it is counted in.
#include "render/shaders/daylight.glsl"
#include "render/shaders/fountain_light.glsl"
#include "render/shaders/volume_light.glsl"
#include "render/shaders/volume_voxel.glsl"

// The mean luminance of the ground that fills the view below, in rings that each hold as much of it.
float lava_below(vec3 place, float above) {
    const int spots = 2 * int(volume.light_steps);
    float sum = 0.0;
    for (int i = 0; i < spots; ++i) {
        const float cosine = 1.0 - 0.85 * (float(i) + 0.5) / float(spots);
        const float reach = (above + frame.cell_size) * sqrt(1.0 - cosine * cosine) / cosine;
        const vec2 spot = place.xy + reach * vec2(cos(2.4 * float(i)), sin(2.4 * float(i)));
        sum += textureLod(tracing, land_coordinate(spot), land_level(spot, 0.9 * (reach + above) + 1.0)).y;
    }
    return sum / float(spots);
}

// In lux, from all sides, and in xyz the way to their middle.
vec4 light_of_fountains(vec3 place) {
    const int count = textureSize(fountain_lights, 0).x;
    vec4 sum = vec4(0.0, 0.0, -1e-9, 1e-9);
    for (int i = 0; i < count; ++i) {
        const FountainLight light = fountain_light_at(place, (float(i) + 0.5) / float(count), 0.5);
        sum += light.lux / float(count) * vec4(light.towards, 1.0);
    }
    return vec4(sum.xyz / sum.w, sum.w);
}

void main() {
    const ivec3 texel = this_voxel(imageSize(scattered));
    if (!within(texel, imageSize(scattered))) return;
    const vec3 place = place_of(texel);
    const vec3 sight = sight_to(place);
    const vec3 albedo = smoke_albedo(gas_at(place));
    const int steps = int(volume.light_steps);
    const vec3 zenith = vec3(0.0, 0.0, 1.0);

    const float above = max(place.z - traced_at(place.xy, volume.voxel).x, 0.0);
    const float sunlit = cloud_shadow(place) * trace_cone(place + volume.voxel * zenith, frame.key, 0.03,
                                                          vec2(3.0 * volume.voxel, 9000.0), steps, 0.5)
                                                   .x;
    const float to_key = smoke_depth(place, frame.key, 1e9, steps, 0.5);
    const float phase = forward_phase(dot(normalize(sight), frame.key), 0.5) * exp(-to_key) +
                        2.2 / (4.0 * pi) * albedo.g * diffused(2.0 * to_key, albedo.g);
    vec3 light = key_light_at(place.z) * sunlit * phase;

    // The sky is sampled above, and on the side that is seen.
    const vec3 side = normalize(zenith - normalize(sight));
    const float open =
        0.5 * (diffused(3.0 * smoke_depth(place, zenith, 12.0 * volume.voxel, steps / 2, 0.5), albedo.g) +
               diffused(3.0 * smoke_depth(place, side, 8.0 * volume.voxel, steps / 2, 0.5), albedo.g));
    light += (1.15 * sky_irradiance(zenith) * open + 0.5 * ground_albedo * level_light()) / pi;

    const vec4 fountains = light_of_fountains(place);
    const float to_fountains =
        smoke_depth(place, normalize(fountains.xyz), length(fountains.xyz), steps / 2, 0.5);
    const float to_ground = smoke_depth(place, -zenith, above, steps / 2, 0.5);
    vec3 firelight = lava_hue() * (0.5 * lava_below(place, above) * diffused(to_ground, albedo.g) +
                                   fountains.w / (4.0 * pi) * diffused(to_fountains, albedo.g));
    if (volume.flame_absorption > 0.0) firelight += light_of_lamps(place, vec3(0.0), 0.3, 0.5) / (4.0 * pi);
    // As lava itself is raised by day, and for the light that is scattered more than once.
    light += 3.5 * sqrt(glow_gain()) * firelight;

    imageStore(scattered, texel,
               vec4(seen_through_air(albedo * light, sight, place.z, 1.0),
                    mix(exp(-to_key), diffused(to_key, 0.8), 0.3)));
}
