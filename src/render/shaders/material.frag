// What each pixel of ground is made of. parameters: a bias on the detail, in octaves.
#include "render/shaders/common.glsl"
#include "render/shaders/black_body.glsl"
#include "render/shaders/surface.glsl"
#include "render/shaders/lumps.glsl"

uniform sampler2D position;

layout(location = 0) out vec4 material;  // albedo, roughness
layout(location = 1) out vec4 glow;      // radiance, thermal power (0 where it is the sun's to decide)
layout(location = 2) out vec4 relief;    // place, height above the ground, cavity
layout(location = 3) out vec4 lie;       // slope of the ground, share of water, reflectance of the glaze

// Linear albedos. Lava weathers from black through brown to grey.
const vec3 fresh_glass = vec3(0.030, 0.030, 0.032);
const vec3 young_rock = vec3(0.034, 0.032, 0.031);
const vec3 old_rock = vec3(0.052, 0.045, 0.041);
const vec3 cliff = vec3(0.078, 0.066, 0.058);
const vec3 ash = vec3(0.088, 0.074, 0.064);
const vec3 scoria = vec3(0.074, 0.044, 0.034);
const vec3 fresh_scoria = vec3(0.025, 0.023, 0.023);
const vec3 burnt_scoria = vec3(0.040, 0.026, 0.021);
const vec3 scrub = vec3(0.050, 0.046, 0.024);
const vec3 leaves = vec3(0.020, 0.030, 0.011);
const vec3 yellow_leaves = vec3(0.046, 0.045, 0.015);
const vec3 scorched = vec3(0.040, 0.029, 0.020);
const vec3 sediment = vec3(0.118, 0.097, 0.069);
const vec3 deep_water = vec3(0.003, 0.012, 0.028);
const vec3 shallow_water = vec3(0.010, 0.055, 0.062);

struct Face {
    float tone;
    float cavity;
    vec2 lean;  // sideways and upward, of its normal
};

// A cliff cuts through the flows that built it. A map's patterns would streak down it, so it has its own:
// beds, and the blocks that joints have cut them into.
Face face_at(vec3 place, vec2 tilt, Grain grain, float detail) {
    const vec2 on_map = place.xy + frame.origin;
    const vec2 at = vec2(abs(tilt.x) > abs(tilt.y) ? on_map.y : on_map.x, place.z + 14.0 * grain.broad.x);
    const vec4 beds = noise_at(at * vec2(0.25, 1.0) - frame.origin, 90.0, 0.0, detail - 1.0);
    const vec4 grit = noise_at(at - frame.origin, 5.0, 0.0, detail);
    const vec4 blocks =
        pattern(plates, at * vec2(1.0, 0.6) + 0.35 * grit.xy - frame.origin, 10.0, 0.0, detail);
    const float joint = ramp(0.3, 0.0, blocks.x) * ramp(-0.2, 0.1, grit.z + beds.x);
    return Face(
        (0.75 + 1.3 * beds.z + 1.2 * beds.w) * (0.6 + 0.6 * blocks.y + 1.8 * grit.w) * (1.0 - 0.75 * joint),
        1.0 - 0.8 * joint,
        1.3 * (blocks.zw - 0.5) + 3.0 * grit.xy + vec2(1.2 * (blocks.y - 0.5), 1.5 * beds.y));
}

// The slope of a face that is roughened so.
vec2 leant(vec2 tilt, vec2 lean) {
    const vec2 uphill = normalize(tilt + 1e-6);
    const float steepness = tan(clamp(atan(length(tilt)) - lean.y, 0.0, 1.53));
    return steepness * normalize(uphill + lean.x * vec2(-uphill.y, uphill.x));
}

vec4 old_ground(Surface surface, Face face, float steepness) {
    const Grain grain = surface.grain;
    const float youth = saturate(0.2 + 0.5 * surface.youth + 0.9 * grain.middle.y + 1.2 * grain.broad.x);
    vec3 colour = mix(old_rock, young_rock, ramp(0.1, 0.85, youth)) *
                  (0.15 + 0.85 * surface.crust.tone + 0.4 * surface.crust.rough);
    // Each old flow has weathered in its own way.
    const float generation = 6.0 * (surface.cover.y + 0.5 * grain.broad.z + 0.25 * grain.middle.w);
    const float step_up = ramp(0.0, 0.2, fract(generation));
    const vec3 own =
        mix(hash(vec2(floor(generation) - 1.0, 3.0)), hash(vec2(floor(generation), 3.0)), step_up) - 0.5;
    colour *= exp(0.7 * own.x + own.y * vec3(0.22, 0.0, -0.2));
    const vec3 tephra = mix(ash, scoria, ramp(-0.2, 0.3, surface.cover.w - surface.cover.z + grain.broad.x));
    colour = mix(colour, tephra * (1.0 + 0.9 * grain.middle.x + 0.8 * grain.fine.y + surface.crust.tufts.y),
                 surface.loose);

    const float wall = ramp(0.7, 1.05, steepness + 0.7 * grain.middle.y);
    colour = mix(colour, cliff * face.tone, wall);

    const float bushy =
        max(surface.forest, ramp(-0.12, 0.12, grain.fine.w + grain.middle.w + surface.crowns.x - 0.4));
    vec3 plants =
        mix(scrub * (1.0 + 1.5 * grain.fine.x + 1.4 * surface.crust.tufts.y),
            mix(leaves, yellow_leaves, square(surface.crowns.z)) * (0.2 + 1.6 * surface.crowns.w), bushy);
    plants *= 1.0 + vec3(1.7, 1.3, 0.8) * (grain.broad.y + 0.7 * grain.middle.y);
    plants = mix(plants,
                 scorched * exp(3.5 * grain.fine.z + 2.0 * surface.crust.tufts.y) *
                     (1.0 - 0.75 * ramp(0.0, 0.3, surface.flow.cover)),
                 surface.burnt);
    return vec4(mix(colour, plants, surface.green * (1.0 - 0.6 * wall)),
                mix(0.95, 0.7, (1.0 - surface.crust.rough) * (1.0 - max(surface.loose, surface.green))));
}

// Scoria is dull, and redder where it has lain hot. Spatter keeps its glass.
vec4 fresh_tephra(Surface surface) {
    const Grain grain = surface.grain;
    const vec3 loose = mix(fresh_scoria, burnt_scoria,
                           ramp(0.0, 0.35, grain.middle.y + 0.6 * grain.broad.z + 0.5 * surface.heat.w)) *
                       (1.0 + 0.9 * grain.middle.x + 1.1 * grain.fine.y + 1.3 * surface.crust.tufts.y +
                        0.16 * surface.crust.streaks.y);
    return mix(vec4(loose, 0.95), vec4(fresh_glass * vec3(1.1, 0.95, 0.88) * (0.4 + surface.crust.tone), 0.6),
               surface.welded);
}

struct Sea {
    vec4 material;
    float waves;  // m
};

Sea sea_at(vec2 place, float depth, Grain grain, float detail) {
    const vec4 gusts = noise_at(place, 7300.0, 1.1, detail + 1.0);
    const float swell =
        noise_at(place + frame.seconds * vec2(3.0, 0.4) + 200.0 * gusts.xy, 190.0, 0.0, detail).x;
    const float breakers = 0.5 + 0.5 * sin(5.0 * depth + 0.9 * frame.seconds + 14.0 * grain.broad.x);
    const float foam = ramp(
        0.45, 0.9, exp(-depth / 1.1) * (0.6 + 0.5 * breakers) + 1.1 * grain.middle.y * exp(-depth / 3.0));
    const vec3 colour = mix(deep_water, shallow_water, exp(-depth / 5.0));
    // Waves too small to see still tilt the surface, which roughens it.
    const float roughness = clamp(0.24 + 0.03 * detail + 0.16 * gusts.z, 0.12, 0.5);
    return Sea(mix(vec4(colour, roughness), vec4(0.6, 0.62, 0.62, 0.9), foam),
               (1.1 + 1.5 * gusts.z) * swell + 0.2 * grain.fine.x);
}

vec4 glow_of_lava(Surface surface, float width) {
    // The lava at a margin's foot is always fresh, since the crust rolls under there.
    const float foot = exp(-square((surface.flow.inside - 0.055) / (0.014 + width))) * 0.014 /
                       (0.02 + width) * ramp(-0.05, 0.1, surface.grain.fine.z) *
                       (1.0 - surface.flow.clinker) * ramp(2.0, 0.5, width) * (1.0 - surface.ashen);
    const float melt = surface.heat.y / max(surface.heat.x, 1e-9);
    const float luminance = surface.heat.y * mix(surface.crust.fire, surface.crust.clots, surface.fallen) +
                            surface.crust.pitted * melt * foot * min(25.0 * surface.heat.x, 1.0);
    // A dim pixel is a thin, hot crack rather than a cool surface, so it keeps the melt's hue.
    const float hottest = min(0.3 * melt + 0.6 * luminance, 4.0 * melt);
    const vec4 cracks =
        vec4(glow_of(hottest).rgb / max(hottest, 1e-9), glow_of(melt).a / max(melt, luminance + 1e-9)) *
        min(luminance, 4.0 * melt);
    const float mottle = exp(5.0 * surface.grain.fine.x) * surface.crust.thin_skin;
    return cracks +
           vec4(glow_of(surface.heat.z).rgb * mottle, surface.heat.w * (1.5 - 0.6 * surface.crust.cavity));
}

// To the nearer of two opposite neighbours, since the other may lie across a silhouette.
vec3 step_on_mesh(ivec2 pixel, ivec2 aside, vec3 here) {
    const ivec2 last = ivec2(frame.size) - 1;
    const vec3 ahead = texelFetch(position, min(pixel + aside, last), 0).xyz - here;
    const vec3 behind = here - texelFetch(position, max(pixel - aside, 0), 0).xyz;
    return behind == vec3(0.0) || (ahead != vec3(0.0) && dot(ahead, ahead) < dot(behind, behind)) ? ahead
                                                                                                  : behind;
}

vec4 whole_normal(vec3 normal, float reflectance) {
    return vec4(normal.xy / (1.0 + max(normal.z, -0.95)), 0.0, -reflectance);
}

void main() {
    const vec3 place = texelFetch(position, ivec2(gl_FragCoord.xy), 0).xyz;
    const vec3 sight = sight_to(place);
    const vec2 coordinate = land_coordinate(place.xy);
    const float across = length(sight) * frame.pixel_angle;
    const float level = land_level(place.xy, across);
    const vec2 tilt = textureLod(slope, coordinate, level).xy;
    // A pixel seen at a slant covers a long strip. Take a width between its two sides.
    const float facing = abs(dot(normalize(sight), normalize(vec3(-tilt, 1.0))));
    const float detail = log2(across) - 0.35 * log2(max(facing, 0.04)) + parameters.x;

    const Surface surface = surface_at(place.xy, detail);
    const float height = textureLod(ground, coordinate, level).x;
    const float depth = frame.sea_level - height + 0.5 * surface.grain.middle.w;
    const float water = ramp(-0.02, 0.02, depth) * (1.0 - surface.lava);
    const Sea sea = sea_at(place.xy, max(depth, 0.0), surface.grain, detail);

    const Face face = face_at(place, tilt, surface.grain, log2(across) + parameters.x);
    const float sheer = ramp(1.1, 2.2, length(tilt)) * (1.0 - max(surface.lava, surface.mantled));
    const float rough = surface.crust.rough;
    // Folds too small to see still spread the sun's glint.
    const float unseen_folds = 0.2 * ramp(-6.0, -1.0, detail);
    const vec3 tarnish = 1.0 + vec3(0.6, 0.05, -0.6) * (surface.grain.fine.y +
                                                        0.15 * (surface.crust.tone - 1.0));  // bronze to blue
    const vec4 lava =
        vec4(0.8 * fresh_glass * surface.crust.tone * mix(tarnish, vec3(1.05, 0.97, 0.95), rough),
             mix(0.38 + 0.6 * unseen_folds + 0.16 * surface.weathering, 0.95, rough));
    const vec4 dusted = mix(old_ground(surface, face, length(tilt)), fresh_tephra(surface),
                            max(0.6 * surface.ashen, surface.mantled));
    const vec4 silt = vec4(sediment * (1.0 + 0.8 * surface.grain.middle.x + 0.7 * surface.grain.fine.y +
                                       0.6 * surface.crust.tufts.y),
                           0.95);
    material = mix(mix(mix(dusted, lava, surface.lava), silt, 0.85 * surface.silted), sea.material, water);
    // The sea blackens a crust at once.
    glow = all_bare ? vec4(0.0)
                    : glow_of_lava(surface, exp2(detail)) *
                          exp(min(place.z - water_level_at(place.xy), 0.0) / 0.3);

    const float canopy =
        mix(0.85 + (0.4 + 0.9 * surface.green) * surface.crust.tufts.x, 0.05 + 1.5 * surface.crowns.y,
            surface.green * (1.0 - 0.7 * surface.burnt) * mix(0.65, 1.0, surface.forest));
    const float hidden = (1.0 - surface.lava) * mix(max(surface.loose, surface.green),
                                                    0.7 * (1.0 - surface.welded), surface.mantled);
    const float cavity = mix(surface.crust.cavity, canopy, hidden);
    relief = vec4(
        place.xy, mix(surface.relief * above_sea(height, surface.flow.cover), sea.waves, water),
        mix(cavity, 1.0,
            max(water, 0.7 * ramp(0.7, 1.05, length(tilt)) * (1.0 - max(surface.lava, surface.mantled)))));
    relief.w *= 1.0 - 0.97 * surface.gaping;
    material.rgb *= 1.0 - 0.8 * surface.gaping;
    relief.zw = mix(relief.zw, vec2(0.0, face.cavity), sheer);
    const float glaze =
        mix(mix(0.03 * surface.crust.sheen, 0.004, max(hidden, rough)),
            mix(mix(0.085, 0.05, surface.weathering) * surface.crust.sheen, 0.006, rough), surface.lava);
    lie = vec4(mix(tilt, leant(tilt, face.lean), sheer), water, mix(glaze, 0.02, water));
#ifndef PLAIN
    // Clots, boughs and broken walls are too steep for the map's patterns.
    const ivec2 pixel = ivec2(gl_FragCoord.xy);
    const vec3 across_mesh =
        cross(step_on_mesh(pixel, ivec2(1, 0), place), step_on_mesh(pixel, ivec2(0, 1), place));
    const vec3 mesh_normal = normalize(across_mesh * sign(dot(across_mesh, -sight)) + 1e-15);
    const Lumps lumps = lumps_on(surface, tilt, across);
    const float broken =
        ramp(0.5, 0.3, mesh_normal.z) * ramp(0.5, 0.1, across) * (1.0 - sheer) * (1.0 - water);
    const float steep = max(lumps.share, broken);
    const vec3 bedded = (place - vec3(surface.moved, dot(surface.moved, tilt))) *
                        vec3(1.0, 1.0, lumps.share > 0.0 ? 1.0 : 2.2);
    vec4 clots = billows_at(bedded, lumps.period);
    vec4 pores = billows_at(bedded, 0.21 * lumps.period) * ramp(0.05, 0.012, across / lumps.period);
    pores.x = mix(pores.y, pores.x, surface.leafy);
    clots.x = mix(clots.z, clots.x, lumps.share);
    const vec3 normal =
        mix(mesh_normal, vec3(0.0, 0.0, 1.0), 0.4 * surface.leafy) + 2.4 * pores.yzw + 1.2 * clots.yzw;
    const vec3 rock =
        mix(fresh_glass * vec3(1.15, 0.97, 0.88), material.rgb, max(max(surface.leafy, surface.rubbly), 0.3));
    material = mix(material, vec4(rock * exp(2.5 * clots.y + 4.0 * pores.x), 0.8), steep);
    const float open = saturate(0.75 + 3.2 * clots.x + 3.0 * pores.x) * (1.0 - 0.9 * surface.gaping);
    relief.w = mix(relief.w,
                   open * mix(1.0, saturate(0.25 + 1.5 * relief.w),
                              max(max(surface.leafy, surface.rubbly), 1.0 - lumps.share)),
                   steep);
    glow *= mix(1.0, 3.2 * ramp(-0.03, -0.15, clots.x + 0.4 * pores.x),
                steep * (1.0 - max(surface.opening, surface.rubbly)));
    const bool turned = steep > dither(gl_FragCoord.xy, frame.chance.x);
    lie =
        turned ? whole_normal(normalize(normal), mix(0.015, 0.003, max(surface.leafy, surface.rubbly))) : lie;
#endif
}
