// Lays water over the ground as it has been lit: what the water lets through, and what it adds.
#include "render/shaders/daylight.glsl"
#include "render/shaders/half_size.glsl"
#include "render/shaders/relief.glsl"
#include "render/shaders/facets.glsl"
#include "render/shaders/water.glsl"

uniform sampler2D banks;

layout(location = 0, index = 0) out vec4 radiance;
layout(location = 0, index = 1) out vec4 hidden;  // the share of the ground's own that is lost

const vec3 clear_extinction = vec3(0.42, 0.11, 0.085);  // 1/m
const vec3 muddy_extinction = vec3(1.6, 2.0, 2.8);
const vec3 sea_albedo = vec3(0.003, 0.017, 0.036);
const vec3 shoal_albedo = vec3(0.014, 0.085, 0.090);
const vec3 river_albedo = vec3(0.005, 0.019, 0.021);
const vec3 mud_albedo = vec3(0.075, 0.062, 0.032);
const vec3 foam_albedo = vec3(0.62, 0.65, 0.66);

struct Waves {
    vec2 slope;
    float roughness;  // of those too small to see
    float foam;
};

Waves river_waves(vec2 place, Water here, float detail) {
    const float speed = length(here.velocity);
    const vec4 fine = drifting_noise(place, here.velocity + vec2(0.15, 0.05), 11.0, detail);
    const vec4 broad = drifting_noise(place, here.velocity, 53.0, detail);
    const float stirred = saturate(0.4 * speed);
    // Water whitens where it spends much power for its depth.
    const float broken = ramp(0.03, 0.7, speed * here.fall);
    return Waves(
        mix(0.12, 0.7, stirred) * fine.xy + mix(0.02, 0.6, stirred) * broad.xy,
        mix(0.1, 0.24, stirred) + 0.02 * max(detail, 0.0),
        ramp(0.45, 0.95, 0.62 * broken + 0.2 * stirred + (1.5 * broad.z + 1.1 * fine.z) * sqrt(stirred)));
}

Waves sea_waves(vec2 place, float depth, float detail) {
    const vec4 gusts = noise_at(place, 2300.0, 1.1, detail + 1.0);
    const vec4 swell = noise_at(place + frame.seconds * vec2(1.5, 0.2), 310.0, 0.0, max(detail, 1.5));
    const vec4 chop = noise_at(place + frame.seconds * vec2(0.9, -0.5), 27.0, 2.0, detail);
    // Trains of waves at their own speeds, each in groups, and left out once a pixel is too wide for it.
    vec2 slope = 0.22 * chop.xy;
    for (int i = 0; i < 7; ++i) {
        const float wavelength = 42.0 * pow(0.64, float(i));
        const float turn = 0.3 + sin(2.4 * float(i)) * (0.35 + 0.12 * float(i));
        const vec2 way = vec2(cos(turn), sin(turn));
        const float number = 2.0 * pi / wavelength;
        const float phase = number * dot(way, place + frame.origin) + sqrt(9.81 * number) * frame.seconds +
                            22.0 * swell[i % 3] + 30.0 * gusts[(i + 1) % 3];
        slope += way * cos(phase + 0.5 * cos(phase)) * max(0.042 + 0.2 * swell[(i + 1) % 4], 0.0) *
                 ramp(0.5, 0.15, exp2(detail) / wavelength);
    }
    // Crests follow the depth, as refraction makes them, and each trails a lace of foam.
    const float crest = fract(1.15 * sqrt(depth) + 0.11 * frame.seconds + 5.0 * gusts.z + 1.2 * swell.w);
    const float surf =
        ramp(3.6, 1.2, depth) * exp(-3.2 * crest) * ramp(0.0, 0.05, crest) + 0.8 * exp(-depth / 0.22);
    return Waves((1.0 + 1.5 * gusts.z) * slope, clamp(0.17 + 0.035 * detail + 0.16 * gusts.z, 0.12, 0.45),
                 ramp(0.25, 0.85, surf * (1.0 + 3.0 * chop.z + 2.0 * swell.z)));
}

void main() {
    const ivec2 pixel = ivec2(gl_FragCoord.xy);
    const vec3 place = texelFetch(position, pixel, 0).xyz;
    const float width = distance(place, frame.eye) * frame.pixel_angle;
    const bool on_a_body = texelFetch(lie, pixel, 0).w < 0.0;
    const float bed = on_a_body ? place.z : ground_height(place.xy, 0.3 * width) + relief_at(pixel).z;
    const Water here = water_at(place.xy, bed);
    const float damp = max(ramp(0.002, 0.1, textureLod(banks, land_coordinate(place.xy), 0.0).z),
                           ramp(-0.9, -0.2, water_level_at(place.xy) - bed));
    if (damp + here.depth < -0.9 || (damp == 0.0 && here.depth < 0.0)) discard;

    // The ray meets the surface before the bed. Over a river the two are too near for that to show.
    const float depth = max(here.depth, 0.0);
    const float sunk = max(water_level_at(place.xy) - place.z, 0.0) / max(frame.eye.z - place.z, 1e-3);
    const vec3 top = mix(place + vec3(0.0, 0.0, depth), mix(place, frame.eye, min(sunk, 0.99)), here.at_sea);
    const vec3 sight = sight_to(top);
    const vec3 view = -normalize(sight);
    const float detail =
        log2(length(sight) * frame.pixel_angle) - 0.35 * log2(max(view.z, 0.04)) + parameters.x;
    const Waves river = river_waves(top.xy, here, detail);
    const Waves sea = sea_waves(top.xy, depth, detail);
    const vec2 slope =
        mix(river.slope - here.fall * here.velocity / (length(here.velocity) + 0.1), sea.slope, here.at_sea);
    const float roughness = mix(river.roughness, sea.roughness, here.at_sea);
    const float covered = ramp(0.0, 0.05 + 0.03 * min(width, 3.0), depth);
    const float foam = covered * mix(river.foam, sea.foam, here.at_sea);
    // Waves that lean towards the eye hide those that lean far away from it.
    const vec2 bearing = view.xy / (length(view.xy) + 1e-4);
    const float away = max(dot(slope, bearing), 0.0);
    const vec2 seen_slope =
        slope - bearing * away * (1.0 - inversesqrt(1.0 + square(away / (0.45 * view.z + 0.02))));
    const Facet facet =
        Facet(normalize(vec3(-seen_slope, 1.0) + 0.15 * roughness * view), view, vec3(0.0), roughness, 0.02);

    const float chance = dither(gl_FragCoord.xy, frame.chance.y);
    const float first = max(0.8 * frame.cell_size, 2.0 * width);
    const vec3 from = vec3(top.xy, max(ray_start(top.xy, width).z, top.z + 0.2));
    const Surroundings around = surroundings_at(gl_FragCoord.xy, distance(place, frame.eye));
    const vec3 key =
        key_light_at(top.z) * cloud_shadow(top) *
        trace_cone(from, frame.key, 0.014, vec2(first, 12000.0), int(14.0 * frame.effort), chance).x;
    const vec3 lit = (key * saturate(frame.key.z) + around.open_sky * sky_irradiance(vec3(0.0, 0.0, 1.0)) +
                      0.3 * length(around.lava_light) * lava_hue()) /
                     pi;

    const float mirrored = mirrored_share(facet) * mix(0.25 * damp, 1.0, covered);
    const float path = depth * (1.0 + inversesqrt(1.0 - (1.0 - view.z * view.z) / 1.77));
    const vec3 through = exp(-path * (clear_extinction + here.murk * muddy_extinction));
    const vec3 albedo = mix(mix(river_albedo, mud_albedo, here.murk),
                            mix(sea_albedo, shoal_albedo, exp(-depth / 5.0)), here.at_sea);
    const vec3 own = mix(covered * key * reflected_from(frame.key, facet) +
                             mirrored * mirrored_light(facet, from, first, 16.0, chance) +
                             (1.0 - mirrored) * (1.0 - through) * albedo * lit,
                         foam_albedo * lit, foam);
    // Wet ground is darker, since its film sends light back into it.
    const vec3 lost =
        max(1.0 - (1.0 - foam) * (1.0 - mirrored) * through * (1.0 - 0.42 * max(damp, covered)), 1e-4);
    const vec3 seen = seen_through_air(own / lost, sight, top.z, around.sunlit_air);
    radiance =
        vec4(lost * (seen * around.veil.a + around.veil.rgb), covered * thermal_power(frame.ambient - 4.0));
    hidden = vec4(lost, covered);
}
