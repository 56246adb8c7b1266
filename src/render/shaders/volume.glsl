// A volume of gas as a medium: what it takes from a ray, and what it gives off. It needs common.glsl and
// black_body.glsl.
#include "render/shaders/volume_style.glsl"
#include "fire/laws/gas.glsl"

CONSTANTS(0, VolumeStyle, volume);

uniform sampler3D gas;

vec3 volume_coordinate(vec3 place) {
    return (place - volume.low) / volume.size;
}

vec4 gas_at(vec3 place) {
    return textureLod(gas, volume_coordinate(place), 0.0);
}

// The ranges at which a ray enters and leaves the volume, short of `range`. They are equal if it misses.
vec2 span_in_volume(vec3 from, vec3 ray, float range) {
    const vec2 span = span_in_box(from, 1.0 / (ray + 1e-9), volume.low, volume.low + volume.size);
    const float start = max(span.x, 0.0);
    return vec2(start, max(start, min(span.y, range)));
}

// In 1/m. Smoke goes on beyond the grid, where nothing is known of it, so it is thinned out before the edge.
float smoke_of(vec4 contents, vec3 place) {
    const vec3 along = volume_coordinate(place);
    const vec3 room = vec3(min(along.xy, 1.0 - along.xy), 0.4 * (1.0 - along.z)) / max(volume.margin, 1e-6);
    const vec3 kept = smoothstep(0.0, 1.0, room);
    const float hot_share = 0.04;  // that is seen from the start
    const float age = (contents.w + 1e-6 * volume.ageing) / (contents.z + 1e-6);
    const float condensed = mix(hot_share, 1.0, ramp(-1e-3, volume.condensing, max(age, 0.0)));
    return volume.absorption * condensed * max(contents.z, 0.0) * kept.x * kept.y * kept.z;
}

vec3 smoke_albedo(vec4 contents) {
    return mix(volume.old_albedo, volume.young_albedo,
               exp(-(contents.w + 3e-6 * volume.ageing) / ((contents.z + 1e-6) * volume.ageing)));
}

// The optical depth of the smoke on a path from a place. Steps lengthen away from it.
float smoke_depth(vec3 place, vec3 direction, float range, int steps, float chance) {
    const vec2 span = span_in_volume(place, direction, range);
    float depth = 0.0;
    for (int i = 0; i < steps; ++i) {
        const float along = (float(i) + chance) / float(steps);
        const vec3 here = place + direction * mix(span.x, span.y, along * along);
        depth += smoke_of(gas_at(here), here) * float(2 * i + 1);
    }
    return depth * (span.y - span.x) / float(steps * steps);
}

// From ember to gold, with the luminance of a black body at the gold end.
vec3 ember_palette(float temperature) {
    const float heat = ramp(1000.0, 1750.0, temperature);
    const vec3 colour = mix(mix(vec3(1.0, 0.04, 0.005), vec3(1.0, 0.25, 0.02), saturate(2.0 * heat)),
                            vec3(1.0, 0.62, 0.13), saturate(2.0 * heat - 1.0));
    return 4e4 * heat * heat * colour;
}

struct Medium {
    float smoke;       // 1/m
    float extinction;  // with the flame's soot
    vec4 emitted;      // cd/m² for each metre, and likewise thermal power
};

// Soot shines as it absorbs (Kirchhoff). That of a flame lies in sheets, thinner and hotter than a voxel,
// where fuel meets air; so it ends sharply where the fuel runs out, and is densest there.
Medium medium_of(vec4 contents, vec3 place) {
    const float smoke = smoke_of(contents, place);
    const float mean = gas_temperature(contents, volume.ambient);
    const float rich = contents.x / volume.flame_fuel;
    const float flame = ramp(0.7, 1.0, rich) * ramp(0.0, 0.25, contents.y);
    const float soot = volume.flame_absorption * flame * (0.12 + 0.88 * ramp(2.4, 1.1, rich));
    const float sheets =
        mix(mean, volume.flame_temperature, 0.5 + 0.32 * ramp(0.7, 1.9, rich) - 0.25 * ramp(2.2, 5.0, rich));
    const float temperature = mix(mean, max(mean, sheets), sqrt(flame));
    const vec4 entry = black_body_row(0.0, table_temperatures, temperature);
    const vec3 glow = mix(entry.rgb * exp2(entry.w), ember_palette(temperature), volume.ember);
    const float absorbing = soot + smoke * (1.0 - volume.young_albedo.g);
    return Medium(smoke, smoke + soot,
                  vec4(volume.emission * absorbing * glow, (smoke + soot) * thermal_power(temperature)));
}
