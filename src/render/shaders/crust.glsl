// The surface of lava, young or old, in the coordinates that drift with it.
#include "render/shaders/patterns.glsl"
#include "render/shaders/clinker.glsl"
#include "render/shaders/crust_glow.glsl"
#include "render/shaders/pahoehoe.glsl"
#include "render/shaders/slabs.glsl"

struct Crust {
    float relief;     // m
    float cavity;     // 1 in the open, 0 deep in a crease
    float tone;       // about 1
    float rough;      // 1 on clinker and in clefts
    float blocky;     // 1 on clinker alone
    float sheen;      // of its glass, about 1
    vec2 tufts;       // height and shade of whatever grows or lies on it, about 0
    float fire;       // glow over its mean
    float pitted;     // the fine grain of that glow, about 1
    float thin_skin;  // as `fire`, for the dull glow of the crust itself
    vec2 streaks;     // along the heading, about 0 with a deviation of 1
    float clots;      // as `fire`, for fresh clasts that lie on it
};

// Bands and swirl. Periods are in metres and turns in radians, here and below.
void sample_coarse_grain(inout CrustGrain grain, vec2 place, float detail) {
    const float bands_period = 230.0;
    const float swirl_period = 31.0;
    const float swirl_turn = 0.7;
    grain.bands = noise_at(place, bands_period, 0.0, detail);
    grain.swirl = noise_at(place, swirl_period, swirl_turn, detail);
}

// Grit and dust.
void sample_fine_grain(inout CrustGrain grain, vec2 place, float detail) {
    const float grit_period = 2.9;
    const float grit_turn = 1.9;
    const float dust_period = 0.47;
    const float dust_turn = 0.3;
    const float dust_sharpening = 0.5;  // octaves
    grain.grit = noise_at(place, grit_period, grit_turn, detail);
    grain.dust = hurried ? vec4(0.0) : noise_at(place, dust_period, dust_turn, detail - dust_sharpening);
}

// Fine grain is shifted with height, so that it does not streak down steep sides.
vec2 shift_of_fine_grain(float height, float lobe_height, float swift) {
    const float most_height = 0.5;  // m
    const vec2 bearing = vec2(0.8, 0.6);
    return (1.0 - swift) * (min(height, most_height) + lobes_height * lobe_height) * bearing;
}

// A fallen roof breaks into smaller slabs.
vec4 slabs_at(vec2 place, CrustGrain grain, float fallen, float detail) {
    const float whole_period = 90.0;
    const float fallen_period = 19.0;
    const float turn = 0.5;
    const float raggedness = 0.2;  // m for each unit of grit
    const float sharpening = 1.0;  // octaves
    return pattern(plates, place + raggedness * grain.grit.xy, mix(whole_period, fallen_period, fallen), turn,
                   detail - sharpening);
}

CrustPatterns crust_patterns_at(vec2 place, float height, LavaState lava, float detail) {
    const vec2 bending = vec2(1.7, 7.0);      // m for each unit of swirl and of bands
    const vec2 streak_warp = vec2(0.6, 0.1);  // the same for swirl and grit
    const float aa_patchiness = 0.5;
    const float large_turn = 1.1;
    const float clasts_period = 7.0;
    const float clasts_turn = 1.7;
    CrustGrain grain;
    sample_coarse_grain(grain, place, detail);
    const vec2 bent = place + bending.x * grain.swirl.xy + bending.y * grain.bands.yz;
    const bool is_aa = lava.clinker + aa_patchiness * (grain.bands.z + grain.swirl.z) > 0.5;
    const float layer = is_aa ? layer_of_clinker : layer_of_lobes;
    const float period = is_aa ? clinker_period : lobes_period;
    const vec4 small = surface_pattern(layer, place, period, 0.0, detail);
    const vec4 large = surface_pattern(layer, bent, sheets_over_lobes * period, large_turn, detail);

    sample_fine_grain(grain, place + shift_of_fine_grain(height, small.x, lava.swift), detail);
    const vec4 slabs = slabs_at(bent, grain, lava.fallen, detail);
    const vec4 clasts =
        !has_folds ? vec4(0.5) : surface_pattern(layer_of_clinker, place, clasts_period, clasts_turn, detail);
    const vec2 warped = place + streak_warp.x * grain.swirl.xy + streak_warp.y * grain.grit.xy;
    return CrustPatterns(grain, is_aa, small, large, clasts, slabs, streaks_at(warped, lava.heading, detail));
}

// Only pahoehoe that has nearly closed over is stiff enough for a swelling to break it.
LavaState with_brittle_swelling(LavaState lava, bool is_aa) {
    const vec2 brittle_opens = vec2(0.03, 0.005);
    lava.swelling *= is_aa ? 0.0 : ramp(brittle_opens, lava.open);
    return lava;
}

// How far a channel has drawn its skin out flat.
float stirred_share(LavaState lava, bool is_aa) {
    const float most_of_aa = 0.6;
    const float most_of_pahoehoe = 0.9;
    const vec2 molten_opens = vec2(0.01, 0.1);
    return lava.swift * (is_aa ? most_of_aa * ramp(molten_opens, lava.open) : most_of_pahoehoe);
}

Form drawn_out_flat(Form form, CrustPatterns patterns, float stirred) {
    const float streak_height = 0.03;  // m for each unit of noise
    const float grit_height = 0.04;    // likewise
    const float mean_tone = 0.55;
    const float streak_contrast = 0.15;
    const float sheen = 0.5;
    const float relief = streak_height * patterns.streaks.w + grit_height * patterns.grain.grit.z;
    return Form(mix(form.relief, relief, stirred), mix(form.cavity, 1.0, stirred),
                mix(form.tone, mean_tone + streak_contrast * patterns.streaks.z, stirred),
                mix(form.sheen, sheen, stirred), form.glow_rank);
}

float mottle_of_crust(CrustGrain grain) {
    const vec2 contrast = vec2(0.9, 0.8);  // of bands and of grit
    return 1.0 + contrast.x * grain.bands.y + contrast.y * grain.grit.y;
}

// See Crust. The pattern of small clasts also stands for tufts of grass.
vec2 tufts_on_crust(vec4 clasts, CrustGrain grain) {
    const vec2 heights = vec2(2.0, 1.2);  // of clasts and of grit
    const float contrast = 0.4;
    const float mean_shade = 0.5 * contrast;
    return vec2(heights.x * (clasts.x - 0.5) + heights.y * grain.grit.z,
                grain.grit.x + contrast * clasts.w - mean_shade);
}

// `height` is that of the lava over the ground, in metres.
Crust crust_at(vec2 place, float height, LavaState lava, float detail) {
    const float aa_smoothing = 0.5;  // in a channel
    const float width = exp2(detail);
    const CrustPatterns patterns = crust_patterns_at(place, height, lava, detail);
    const CrustGrain grain = patterns.grain;
    const bool is_aa = patterns.is_aa;
    Form form = is_aa ? aa_at(patterns.small, patterns.large, grain)
                      : pahoehoe_at(place, patterns.small, patterns.large, lava, grain, detail);
    const float cleft =
        break_into_slabs(form, patterns.slabs, with_brittle_swelling(lava, is_aa), grain, width);
    const CrustGlow glowing = crust_glow(patterns, form.glow_rank, lava, width);
    const float stirred = stirred_share(lava, is_aa);
    form = drawn_out_flat(form, patterns, stirred);

    const float rough = is_aa ? 1.0 - aa_smoothing * stirred : cleft;
    const float blocky = is_aa ? 1.0 - stirred : 0.0;
    return Crust(form.relief, form.cavity, form.tone * mottle_of_crust(grain), rough, blocky, form.sheen,
                 tufts_on_crust(patterns.clasts, grain), glowing.fire, glowing.pitted, glowing.thin_skin,
                 patterns.streaks.yz, glowing.clots);
}
