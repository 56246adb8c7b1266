// Pahoehoe: lobes on inflated sheets. The skin of one lobe has ropes where it was squeezed, and fine wrinkles
// and drawn-out bubbles elsewhere. surfaces.glsl says what the channels of `lobes` and `sheets` hold.
#include "render/shaders/crust_form.glsl"
#include "render/shaders/surfaces.glsl"

struct LobeSkin {
    vec4 folds;       // see layer_of_folds
    float fold_size;  // over the pattern's own; it differs from lobe to lobe
    float ropy;       // 1 where it has ropes
    vec2 threads;     // wrinkles and drawn-out bubbles, about 0
    float spalled;    // 1 where its glass has gone
};

// Folds lie in arcs across a lobe, and run on down its sides. `within` is a place in the lobe, from 0 to 1.
vec4 folds_on_lobe(vec2 within, float lobe_height, float fold_size, CrustGrain grain, float detail) {
    const vec2 warp = vec2(0.025, 0.3);  // m for each unit of grit and of swirl
    const float folds_tile = 2.0 * folds_period;
    const vec2 arcs = (within - 0.5) * lobes_reach + warp.x * grain.grit.xy + warp.y * grain.swirl.xy +
                      vec2(lobes_height * lobe_height, 0.0);
    const float mean_openness = 0.8;
    if (!has_folds) return vec4(0.5, mean_openness, 0.5, 0.5);
    return textureLod(surfaces, vec3(arcs / (fold_size * folds_tile), layer_of_folds),
                      detail + log2(float(large_pattern_texels) / (fold_size * folds_tile)));
}

// Where a skin is wrinkled, its drawn-out bubbles show less.
vec2 threads_on_lobe(vec4 folds, CrustGrain grain) {
    const float least_wrinkled = 0.1;
    const float in_patches = 0.9;  // more than that
    const vec2 patch_noise = vec2(0.0, 0.2);
    const float grit_weight = 0.5;
    const float most_bubbles = 1.1;
    const float lost_to_wrinkles = 0.6;
    const float wrinkled =
        least_wrinkled + in_patches * ramp(patch_noise, grain.swirl.z + grit_weight * grain.grit.x);
    return (folds.zw - 0.5) * vec2(wrinkled, most_bubbles - lost_to_wrinkles * wrinkled);
}

// The glass flakes off as it cools, and leaves a rough, dull froth.
float spalled_share(float weathering, CrustGrain grain) {
    const vec2 flaking = vec2(0.5, 0.4);  // of dust and of swirl, beside grit
    const float of_weathering = 0.45;
    const float toughness = 0.4;
    const vec2 flake_edge = vec2(0.02, 0.04);
    const float flakes = grain.grit.z + flaking.x * grain.dust.x + flaking.y * grain.swirl.y;
    return ramp(flake_edge, flakes + of_weathering * weathering - toughness);
}

LobeSkin lobe_skin_at(vec2 place, vec4 lobes, LavaState lava, CrustGrain grain, float detail) {
    const float smallest_folds = 0.7;
    const float fold_size_range = 1.3;
    const vec2 ropy_noise = vec2(-0.2, 0.05);
    const float smoothed_by_strain = 0.6;
    const vec4 lobe =
        !has_folds ? vec4(0.5) : surface_pattern(layer_of_skins, place, lobes_period, 0.0, detail);
    const float fold_size = smallest_folds + fold_size_range * lobe.w * lobe.w;
    const vec4 folds = folds_on_lobe(lobe.xy, lobes.x, fold_size, grain, detail);
    const float ropy = saturate(lobe.z * ramp(ropy_noise, grain.swirl.x) - smoothed_by_strain * lava.strain);
    return LobeSkin(folds, fold_size, ropy, threads_on_lobe(folds, grain),
                    spalled_share(lava.weathering, grain));
}

// Some sheets have inflated so evenly that their lobes are nearly lost. This is how much of them is left.
float lobate_share(vec4 sheets) {
    const float on_even_sheets = 0.3;
    const vec2 even_tones = vec2(0.55, 0.7);  // which pick those sheets
    const vec2 top_openness = vec2(0.8, 0.95);
    return mix(1.0, on_even_sheets, ramp(even_tones, sheets.w) * ramp(top_openness, sheets.y));
}

// In metres.
float pahoehoe_relief(vec4 lobes, vec4 sheets, float lobate, LobeSkin skin, CrustGrain grain) {
    const float sheet_height = 0.4;                // of what their size would give them
    const float rope_height = 0.2;                 // m for each unit of the pattern
    const float wrinkle_height = 0.012;            // likewise
    const float bubble_height = 0.5;               // of a wrinkle's
    const vec2 grit_height = vec2(0.025, 0.035);   // m for each unit, on glass and on froth
    const vec2 dust_height = vec2(0.0012, 0.008);  // the same on glass, and what froth adds
    const float glass_thickness = 0.005;           // m
    const float of_sheets = (sheets.x - 0.5) * sheets_over_lobes * sheet_height * unresolved_sheets();
    const float of_skin = rope_height * skin.fold_size * skin.ropy * (skin.folds.x - 0.5) +
                          wrinkle_height * (skin.threads.x + bubble_height * skin.threads.y);
    const float of_grain = mix(grit_height.x * grain.grit.x, grit_height.y * grain.grit.z, skin.spalled) +
                           (dust_height.x + dust_height.y * skin.spalled) * grain.dust.z -
                           glass_thickness * skin.spalled;
    return (lobate * (lobes.x - 0.5) + of_sheets) * lobes_height + of_skin + of_grain;
}

// In places two lobes have welded, and leave only a fold.
float cavity_between_lobes(float openness, CrustGrain grain) {
    const float least_parting = 0.35;
    const float in_patches = 0.65;  // more than that
    const vec2 patch_noise = vec2(-0.1, 0.12);
    const float grit_weight = 0.7;
    const vec2 crease_openness = vec2(0.25, 1.0);
    const float raggedness = 0.9;
    const float parted =
        square(least_parting + in_patches * ramp(patch_noise, grain.swirl.y + grit_weight * grain.grit.x));
    return mix(sqrt(openness), ramp(crease_openness, openness * (1.0 + raggedness * grain.grit.z)), parted);
}

float pahoehoe_cavity(vec4 lobes, vec4 sheets, float lobate, LobeSkin skin, CrustGrain grain) {
    const vec2 seam_openness = vec2(0.1, 0.95);  // between sheets
    const float seam_depth = 0.75;
    const vec2 seam_noise = vec2(-0.1, 0.12);
    const float ropes_gain = 1.25;
    const float seamed = seam_depth * ramp(seam_noise, grain.bands.x + grain.swirl.y);
    return mix(1.0, cavity_between_lobes(lobes.y, grain), lobate) *
           mix(1.0, ramp(seam_openness, sheets.y), seamed) * mix(1.0, ropes_gain * skin.folds.y, skin.ropy);
}

// `own` is the tone of the whole lobe, here and in the next.
float pahoehoe_tone(float own, LobeSkin skin, CrustGrain grain) {
    const float swirl_contrast = 0.8;
    const vec2 dust_contrast = vec2(0.9, 2.5);  // on glass, and what froth adds
    const float froth_darkening = 0.2;
    const float mottle = 1.0 + skin.threads.y + swirl_contrast * grain.swirl.z +
                         (dust_contrast.x + dust_contrast.y * skin.spalled) * grain.dust.z;
    return own * mottle * (1.0 - froth_darkening * skin.spalled);
}

float pahoehoe_sheen(float own, LobeSkin skin, CrustGrain grain) {
    const vec3 contrast = vec3(1.2, 2.2, 2.2);  // of wrinkles, bubbles and swirl, beside grit and dust
    const float froth_dulling = 0.6;
    const float mottle = exp(contrast.x * skin.threads.x + contrast.y * skin.threads.y + grain.grit.z +
                             contrast.z * grain.swirl.z + grain.dust.z);
    return own * mottle * (1.0 - froth_dulling * skin.spalled);
}

// A factor on the rank in which places glow. A skin tears along its threads, and between its ropes.
float resistance_to_tearing(LobeSkin skin, CrustGrain grain) {
    const vec4 weights = vec4(1.4, 2.0, 1.2, 2.2);  // of threads, ropes, grit and dust
    const float bubble_weight = 2.0;                // beside wrinkles
    const float mean_threads = 0.5 * (bubble_weight + 1.0);
    return exp(weights.x * (mean_threads - bubble_weight * skin.folds.w - skin.folds.z) +
               weights.y * skin.ropy * (skin.folds.x - 0.5) + weights.z * grain.grit.y +
               weights.w * grain.dust.z);
}

Form pahoehoe_at(vec2 place, vec4 lobes, vec4 sheets, LavaState lava, CrustGrain grain, float detail) {
    const float lobe_contrast = 0.6;
    const float sheet_contrast = 0.45;
    const LobeSkin skin = lobe_skin_at(place, lobes, lava, grain, detail);
    const float lobate = lobate_share(sheets);
    const float own_tone = exp(lobe_contrast * lobate * (lobes.w - 0.5) + sheet_contrast * (sheets.w - 0.5));
    return Form(pahoehoe_relief(lobes, sheets, lobate, skin, grain),
                pahoehoe_cavity(lobes, sheets, lobate, skin, grain), pahoehoe_tone(own_tone, skin, grain),
                pahoehoe_sheen(own_tone, skin, grain), lobes.z * resistance_to_tearing(skin, grain));
}
