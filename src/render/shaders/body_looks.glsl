// How rock, wood and leaves look, cold and hot.
#include "render/shaders/common.glsl"
#include "render/shaders/black_body.glsl"
#include "render/shaders/body_parts.glsl"
#include "world/body.glsl"

const vec3 charcoal_albedo = vec3(0.012);

struct BodyPoint {
    float part;
    float number;    // from 0 to 1: the order in which fire takes it
    float variety;   // from 0 to 1
    float heat;      // K above the air for a rock, and the stage for a tree
    float openness;  // the share of the sky that it sees
    float height;    // m along the body's own axis, from its middle
    vec3 rounded_normal;
    vec4 grain;   // fine noise, about 0
    vec4 blotch;  // broad noise, about 0
};

struct Look {
    vec3 albedo;
    vec3 normal;
    float cavity;
    float luminance;    // cd/m²
    float temperature;  // K
};

// A rock that is still warm is fresh clinker. Each has a tone of its own.
vec3 rock_albedo(BodyPoint here) {
    const vec3 weathered = vec3(0.058, 0.047, 0.043);
    const vec2 weathered_tones = vec2(0.55, 0.7);  // the least, and the range
    const float weathered_seed = 91.0;
    const vec3 clinker = vec3(0.021, 0.018, 0.019);
    const vec2 clinker_tones = vec2(0.8, 0.6);  // likewise
    const float clinker_seed = 53.0;
    const float fresh_heat = 60.0;  // K
    const vec3 blotch_contrast = vec3(1.5, 1.2, 1.0);
    const float grain_contrast = 1.3;
    const float weathered_tone =
        weathered_tones.x + weathered_tones.y * redrawn(here.variety, weathered_seed);
    const float clinker_tone = clinker_tones.x + clinker_tones.y * redrawn(here.variety, clinker_seed);
    return mix(weathered * weathered_tone, clinker * clinker_tone, ramp(0.0, fresh_heat, here.heat)) *
           (1.0 + blotch_contrast * here.blotch.z + grain_contrast * here.grain.x);
}

// From 0 on a face to 1 in a crevice, where the billowy noise is low.
float rock_crevice(BodyPoint here) {
    const vec2 depths = vec2(0.02, -0.22);
    const float blotch_weight = 0.7;
    return ramp(depths, here.grain.w + blotch_weight * here.blotch.w);
}

// In kelvin. Faces cool first.
float rock_skin(BodyPoint here, float crevice) {
    const float face_share = 0.85;  // of the rock's heat
    const float crevice_share = 0.75;
    const float mottling = 0.5;
    return frame.ambient + here.heat * (face_share + crevice_share * crevice + mottling * here.blotch.y);
}

Look rock_look(BodyPoint here, vec3 face_normal) {
    const float rounding = 0.1;
    const float bumpiness = 1.9;
    const float crevice_shade = 0.6;
    const float hottest_glow = 1300.0;  // K
    const float crevice = rock_crevice(here);
    const float skin = rock_skin(here, crevice);
    const vec3 normal = normalize(face_normal + rounding * here.rounded_normal + bumpiness * here.grain.xyz);
    return Look(rock_albedo(here), normal, here.openness * (1.0 - crevice_shade * crevice),
                luminance_at(min(skin, hottest_glow)), skin);
}

// From 0 to 1. Wood catches in patches, and from below.
float wood_burning(BodyPoint here) {
    const float catching = 0.4;        // stages
    const float patchiness = 0.6;      // stages
    const float lag_per_metre = 0.02;  // stages, above the tree's middle
    const float lag = 0.1;             // stages, behind the leaves
    return ramp(tree_scorched, tree_scorched + catching,
                here.heat + patchiness * here.blotch.x - lag_per_metre * max(here.height, 0.0) - lag);
}

Look wood_look(BodyPoint here) {
    const vec3 bark = vec3(0.115, 0.095, 0.078);
    const float bark_contrast = 1.6;
    const vec2 ember_edges = vec2(0.08, 0.3);  // of the noise
    const float ember_grain = 0.9;
    const float ember_temperature = 1170.0;  // K
    const float burning_heat = 500.0;        // K above the air
    const float burning = wood_burning(here);
    const float embers = burning * ramp(ember_edges, here.blotch.y + ember_grain * here.grain.z);
    return Look(mix(bark * (1.0 + bark_contrast * here.grain.y), charcoal_albedo, burning),
                normalize(here.rounded_normal + here.grain.xyz), here.openness,
                embers * luminance_at(ember_temperature), frame.ambient + burning_heat * burning);
}

// Each tree has a green of its own, and each tuft strays from that. Heat browns the tufts in turn.
vec3 unburnt_leaf_albedo(BodyPoint here) {
    const vec3 dark_leaves = vec3(0.026, 0.046, 0.014);
    const vec3 pale_leaves = vec3(0.070, 0.088, 0.022);
    const vec3 dead_leaves = vec3(0.125, 0.062, 0.022);
    const float tree_weight = 0.6;
    const float tree_seed = 61.0;
    const float tuft_weight = 0.4;
    const float tuft_seed = 43.0;
    const float browning = 0.5;    // stages that a tuft takes
    const float last_start = 0.5;  // the stage at which the last one starts
    const float paleness =
        tree_weight * redrawn(here.variety, tree_seed) + tuft_weight * redrawn(here.number, tuft_seed);
    return mix(mix(dark_leaves, pale_leaves, paleness), dead_leaves,
               ramp(0.0, browning, here.heat - last_start * here.number));
}

// A tuft chars, and flares just before it is gone.
Look leaves_look(BodyPoint here) {
    const vec2 charring = vec2(0.3, 0.1);      // stages left
    const vec2 flaring = vec2(0.12, 0.02);     // stages left
    const vec2 flame_edges = vec2(-0.1, 0.2);  // of the noise
    const float flame_temperature = 1200.0;    // K
    const float flaring_heat = 700.0;          // K above the air
    const float contrast = 1.5;
    const float bumpiness = 2.2;
    const float mean_cavity = 0.8;
    const float cavity_contrast = 1.2;
    const float left = here.number - (here.heat - tree_scorched);
    const bool alight = here.heat > tree_scorched;
    const vec3 colour = mix(unburnt_leaf_albedo(here), charcoal_albedo, alight ? ramp(charring, left) : 0.0);
    const float flare = alight ? ramp(flaring, left) * ramp(flame_edges, here.grain.y) : 0.0;
    return Look(colour * (1.0 + contrast * here.grain.y),
                normalize(here.rounded_normal + bumpiness * here.grain.xyz),
                here.openness * (mean_cavity + cavity_contrast * here.grain.w),
                flare * luminance_at(flame_temperature), frame.ambient + flaring_heat * flare);
}
