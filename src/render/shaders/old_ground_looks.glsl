// The look of the ground as it was before the eruption: old flows, ash, cliffs and plants. Albedos are
// linear.
#include "render/shaders/surface.glsl"
#include "render/shaders/cliffs.glsl"

// Lava weathers from black through brown to grey.
vec3 old_lava_albedo(Surface surface) {
    const vec3 young_rock = vec3(0.034, 0.032, 0.031);
    const vec3 old_rock = vec3(0.052, 0.045, 0.041);
    const float least_youth = 0.2;
    const float flow_youth = 0.5;            // weight of the flow's own
    const vec2 patchiness = vec2(0.9, 1.2);  // of middle and of broad noise
    const vec2 black_youths = vec2(0.1, 0.85);
    const float darkest = 0.15;
    const float tone_weight = 0.85;
    const float clinker_paling = 0.4;
    const float youth =
        saturate(least_youth + flow_youth * surface.youth + patchiness.x * surface.grain.middle.y +
                 patchiness.y * surface.grain.broad.x);
    return mix(old_rock, young_rock, ramp(black_youths, youth)) *
           (darkest + tone_weight * surface.crust.tone + clinker_paling * surface.crust.rough);
}

// Each old flow has weathered in its own way.
vec3 tint_of_generation(Surface surface) {
    const float generations = 6.0;
    const vec2 raggedness = vec2(0.5, 0.25);  // of broad and of middle noise
    const vec2 blended = vec2(0.0, 0.2);      // the part of a generation that fades in from the one before
    const float seed = 3.0;
    const float contrast = 0.7;
    const vec3 reddening = vec3(0.22, 0.0, -0.2);
    const float youth = surface.cover.y;
    const float generation =
        generations * (youth + raggedness.x * surface.grain.broad.z + raggedness.y * surface.grain.middle.w);
    const vec3 before = hash(vec2(floor(generation) - 1.0, seed));
    const vec3 own = mix(before, hash(vec2(floor(generation), seed)), ramp(blended, fract(generation))) - 0.5;
    return exp(contrast * own.x + own.y * reddening);
}

vec3 old_tephra_albedo(Surface surface) {
    const vec3 ash = vec3(0.088, 0.074, 0.064);
    const vec3 scoria = vec3(0.074, 0.044, 0.034);
    const vec2 scoria_leads = vec2(-0.2, 0.3);  // its cover less that of ash
    const vec2 mottling = vec2(0.9, 0.8);       // of middle and of fine noise
    const Grain grain = surface.grain;
    const float ash_cover = surface.cover.z;
    const float scoria_cover = surface.cover.w;
    return mix(ash, scoria, ramp(scoria_leads, scoria_cover - ash_cover + grain.broad.x)) *
           (1.0 + mottling.x * grain.middle.x + mottling.y * grain.fine.y + surface.crust.tufts.y);
}

vec3 scrub_albedo(Surface surface) {
    const vec3 scrub = vec3(0.050, 0.046, 0.024);
    const vec2 mottling = vec2(1.5, 1.4);  // of fine noise and of tufts
    return scrub * (1.0 + mottling.x * surface.grain.fine.x + mottling.y * surface.crust.tufts.y);
}

vec3 foliage_albedo(vec4 crowns) {
    const vec3 leaves = vec3(0.020, 0.030, 0.011);
    const vec3 yellow_leaves = vec3(0.046, 0.045, 0.015);
    const float darkest = 0.2;
    const float contrast = 1.6;
    const float yellowness = crowns.z;
    const float tone = crowns.w;
    return mix(leaves, yellow_leaves, square(yellowness)) * (darkest + contrast * tone);
}

vec3 living_plants_albedo(Surface surface) {
    const float bush_height = 0.4;  // in the canopy's pattern
    const vec2 bush_edge = vec2(-0.12, 0.12);
    const vec3 drying = vec3(1.7, 1.3, 0.8);  // dry patches are paler and yellower
    const float small_patches = 0.7;          // beside broad ones
    const Grain grain = surface.grain;
    const float bushy =
        max(surface.forest, ramp(bush_edge, grain.fine.w + grain.middle.w + surface.crowns.x - bush_height));
    return mix(scrub_albedo(surface), foliage_albedo(surface.crowns), bushy) *
           (1.0 + drying * (grain.broad.y + small_patches * grain.middle.y));
}

// Plants are charred where the flow is nearest.
vec3 burnt_plants_albedo(Surface surface) {
    const vec3 scorched = vec3(0.040, 0.029, 0.020);
    const vec2 mottling = vec2(3.5, 2.0);  // of fine noise and of tufts
    const float charring = 0.75;
    const vec2 charring_covers = vec2(0.0, 0.3);
    return scorched * exp(mottling.x * surface.grain.fine.z + mottling.y * surface.crust.tufts.y) *
           (1.0 - charring * ramp(charring_covers, surface.flow.cover));
}

// Only bare pahoehoe has any shine left.
float old_ground_roughness(Surface surface) {
    const float dull = 0.95;
    const float of_pahoehoe = 0.7;
    return mix(dull, of_pahoehoe, (1.0 - surface.crust.rough) * (1.0 - max(surface.loose, surface.green)));
}

// Albedo and roughness. `steepness` is the ground's slope.
vec4 old_ground_material(Surface surface, Face face, float steepness) {
    const vec3 cliff = vec3(0.078, 0.066, 0.058);
    const float cliff_raggedness = 0.7;  // slope for each unit of noise
    const float cliff_baring = 0.6;      // share of plants that find no hold
    const float wall = ramp(bare_cliff_slopes, steepness + cliff_raggedness * surface.grain.middle.y);
    const vec3 lava = old_lava_albedo(surface) * tint_of_generation(surface);
    const vec3 level_ground = mix(lava, old_tephra_albedo(surface), surface.loose);
    const vec3 rock = mix(level_ground, cliff * face.tone, wall);
    const vec3 plants = mix(living_plants_albedo(surface), burnt_plants_albedo(surface), surface.burnt);
    return vec4(mix(rock, plants, surface.green * (1.0 - cliff_baring * wall)),
                old_ground_roughness(surface));
}
