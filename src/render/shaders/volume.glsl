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

// Smoke of less than this counts as aged, since its own age is a ratio of two tiny numbers.
const float trace_of_smoke = 1e-6;

// The share of smoke that is seen. Gas is too hot for that when it leaves its source.
float condensed_share(vec4 contents) {
    const float hot_share = 0.04;  // that is seen from the start
    const float onset = -1e-3;     // s; under 0, so that gas which condenses at once has a ramp too
    const float age = (contents.w + trace_of_smoke * volume.ageing) / (contents.z + trace_of_smoke);
    return mix(hot_share, 1.0, ramp(onset, volume.condensing, max(age, 0.0)));
}

// In 1/m. Smoke goes on beyond the grid, where nothing is known of it, so it is thinned out before the edge.
float smoke_of(vec4 contents, vec3 place) {
    const float top_steepness = 0.4;  // of the fade, over that at the sides
    const vec3 along = volume_coordinate(place);
    const vec3 room =
        vec3(min(along.xy, 1.0 - along.xy), top_steepness * (1.0 - along.z)) / max(volume.margin, 1e-6);
    const vec3 kept = smoothstep(0.0, 1.0, room);
    return volume.absorption * condensed_share(contents) * max(contents.z, 0.0) * kept.x * kept.y * kept.z;
}

vec3 smoke_albedo(vec4 contents) {
    const float trace_age = 3.0;  // ageing times
    const float smoke_seconds = contents.w + trace_age * trace_of_smoke * volume.ageing;
    return mix(volume.old_albedo, volume.young_albedo,
               exp(-smoke_seconds / ((contents.z + trace_of_smoke) * volume.ageing)));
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
    const vec2 ember_to_gold = vec2(1000.0, 1750.0);  // K
    const vec3 ember = vec3(1.0, 0.04, 0.005);
    const vec3 orange = vec3(1.0, 0.25, 0.02);
    const vec3 gold = vec3(1.0, 0.62, 0.13);
    const float brightest = 4e4;  // cd/m²
    const float heat = ramp(ember_to_gold, temperature);
    const vec3 colour = mix(mix(ember, orange, saturate(2.0 * heat)), gold, saturate(2.0 * heat - 1.0));
    return brightest * heat * heat * colour;
}

// The radiance of opaque soot, in the volume's palette.
vec3 soot_radiance(float temperature) {
    const float by_temperature = 0.0;
    const vec4 entry = black_body_row(by_temperature, table_temperatures, temperature);
    return mix(entry.rgb * exp2(entry.w), ember_palette(temperature), volume.ember);
}

// 1 in a flame. `richness` is the fuel over that at a flame's edge, and `heat` is as in fire/laws/gas.glsl.
float flame_share(float richness, float heat) {
    const vec2 fuelled = vec2(0.7, 1.0);
    const vec2 alight = vec2(0.0, 0.25);
    return ramp(fuelled, richness) * ramp(alight, heat);
}

// A flame's soot lies in sheets where fuel meets air. So it ends sharply where the fuel runs out, and is
// densest there.
float flame_soot_share(float richness) {
    const float in_core = 0.12;
    const vec2 near_edge = vec2(2.4, 1.1);
    return in_core + (1.0 - in_core) * ramp(near_edge, richness);
}

// In kelvin. Those sheets are thinner and hotter than a voxel, whose own temperature is `mean`.
float flame_sheet_temperature(float mean, float richness) {
    const float at_edge = 0.5;  // of the way to the flame's temperature
    const float fed_gain = 0.32;
    const vec2 well_fed = vec2(0.7, 1.9);
    const float choked_loss = 0.25;
    const vec2 choked = vec2(2.2, 5.0);
    return mix(mean, volume.flame_temperature,
               at_edge + fed_gain * ramp(well_fed, richness) - choked_loss * ramp(choked, richness));
}

struct Medium {
    float smoke;        // 1/m
    float extinction;   // with the flame's soot
    vec4 emitted;       // cd/m² for each metre, and likewise thermal power
    float temperature;  // K, at which it shines
};

// Soot shines as it absorbs (Kirchhoff).
Medium medium_of(vec4 contents, vec3 place) {
    const float smoke = smoke_of(contents, place);
    const float mean = gas_temperature(contents, volume.ambient);
    const float richness = contents.x / volume.flame_fuel;
    const float flame = flame_share(richness, contents.y);
    const float soot = volume.flame_absorption * flame * flame_soot_share(richness);
    const float temperature = mix(mean, max(mean, flame_sheet_temperature(mean, richness)), sqrt(flame));
    const vec3 glow = soot_radiance(temperature);
    const float absorbing = soot + smoke * (1.0 - volume.young_albedo.g);
    return Medium(smoke, smoke + soot,
                  vec4(volume.emission * absorbing * glow, (smoke + soot) * thermal_power(temperature)),
                  temperature);
}
