// Where on a crust its glow shows. Slow lava glows at its lobes or between its blocks, and a channel has
// slivers in long bands. Each term is a factor with a mean of about 1. `share` is that of bare melt, and
// `width` is a sample's in metres.
#include "render/shaders/cracks.glsl"
#include "render/shaders/crust_form.glsl"

const float glowing_lobe_size = 1.6;  // m, of a lobe or a block, against which its cracks blur

// See Crust.
struct CrustGlow {
    float fire;
    float pitted;
    float thin_skin;
    float clots;
};

// Some stretches of crack gape and others are shut, and the last term keeps the mean at 1.
float gape_of_cracks(LavaState lava, CrustGrain grain, vec4 streaks, float width) {
    const float most_uneven = 0.85;
    const float slow_contrast = 5.6;
    const vec2 swift_contrast = vec2(0.9, 3.5);  // of streaks and of bands
    const float variance_lost = 0.03;            // 1/m², as the noise blurs
    const float unevenness = most_uneven * (1.0 - lava.open);
    const float slow = slow_contrast * (grain.bands.x + grain.swirl.z);
    const float swift = swift_contrast.x * streaks.y + swift_contrast.y * grain.bands.x;
    return exp(unevenness * mix(slow, swift, lava.swift) -
               0.5 * square(unevenness) / (1.0 + variance_lost * width * width));
}

float glow_between_slabs(vec4 slabs, float share, float width) {
    const float opening = 0.3;    // of `share`
    const float slab_size = 5.6;  // m
    return crack_glow(slabs.x, opening * share, width / slab_size);
}

// Sharp tears, a halo around them, and the cracks between slabs.
float glow_of_chinks(float rank, bool is_aa, float of_slabs, float share, float width) {
    const vec3 weights = vec3(0.5, 0.35, 0.15);  // of those three
    const float pahoehoe_halo = 3.5;             // times as wide as the tear
    const float blur = width / glowing_lobe_size;
    return weights.x * tear_glow(rank, share, blur) +
           weights.y * crack_glow(rank, (is_aa ? 1.0 : pahoehoe_halo) * share, blur) + weights.z * of_slabs;
}

// Wide tears along the flow, thin cracks along it, and the cracks between slabs.
float glow_of_slivers(vec4 streaks, CrustGrain grain, float of_slabs, float share, float width) {
    const vec3 weights = vec3(0.7, 0.2, 0.1);  // of those three
    const vec2 breaking = vec2(0.85, 4.2);     // of streaks, and of the grit that breaks them into flakes
    const float evening = 0.85;                // with tanh, it spreads normal noise evenly as a rank
    const float tear_spacing = 7.0;            // m
    const float crack_spacing = 3.5;           // m
    const float crack_opening = 0.5;           // of `share`
    const vec2 ranks = tanh(evening * abs(breaking.x * streaks.xz + breaking.y * grain.grit.zx));
    return weights.x * tear_glow(ranks.x, share, width / tear_spacing) +
           weights.y * crack_glow(ranks.y, crack_opening * share, width / crack_spacing) +
           weights.z * of_slabs;
}

// Scraps of skin of two sizes ride on the melt between slivers.
float glow_through_flakes(CrustPatterns patterns) {
    const vec2 under_small = vec2(0.35, 1.3);  // the least glow, and the range above it
    const vec2 under_large = vec2(0.55, 0.9);  // likewise
    const vec2 small_tones = vec2(0.3, 0.7);
    const vec2 large_tones = vec2(0.25, 0.75);
    const float streakiness = 0.3;
    return (under_small.x + under_small.y * ramp(small_tones, patterns.clasts.w)) *
           (under_large.x + under_large.y * ramp(large_tones, patterns.small.w)) *
           (1.0 + tanh(streakiness * patterns.streaks.w));
}

float glow_of_bare_melt(vec4 streaks, CrustGrain grain, float flakes) {
    const vec3 contrast = vec3(2.0, 0.25, 0.3);  // of grit, streaks and flakes
    return 1.0 + contrast.x * grain.grit.x + contrast.y * streaks.z + contrast.z * (flakes - 1.0);
}

// A few clasts glow, each with its top. Their tones pick which. Each pair is for large clasts and for small.
float glow_of_single_clasts(vec4 large, vec4 small, float share, float width) {
    const vec2 weights = vec2(0.6, 0.4);
    const vec2 picked = vec2(2.5, 2.0);      // of `share`
    const vec2 sizes = vec2(0.9, 0.5);       // m
    const vec2 tops = vec2(0.9, 0.6);        // share of a clast
    const vec2 top_sizes = vec2(0.9, 0.24);  // m
    return weights.x * crack_glow(large.w, picked.x * share, width / sizes.x) *
               crack_glow(1.0 - large.z, tops.x, width / top_sizes.x) +
           weights.y * crack_glow(small.w, picked.y * share, width / sizes.y) *
               crack_glow(1.0 - small.z, tops.y, width / top_sizes.y);
}

// Where many clasts glow, they run together in threads.
float glow_of_clots(CrustPatterns patterns, float slivers, float open, float share, float width) {
    const vec2 weights = vec2(0.6, 0.4);  // of large clasts and of small
    const vec2 top_ranks = vec2(0.2, 0.8);
    const float between_tops = 0.2;
    const float on_tops = 1.6;  // more than that
    const float most_threaded = 0.6;
    const vec2 threading_opens = vec2(0.01, 0.12);
    const float rank = weights.x * patterns.small.z + weights.y * patterns.clasts.z;
    const float threads = slivers * (between_tops + on_tops * smoothstep(top_ranks.x, top_ranks.y, rank));
    return mix(glow_of_single_clasts(patterns.small, patterns.clasts, share, width), threads,
               most_threaded * ramp(threading_opens, open));
}

// Its mean is 1 however blurred the grain is.
float pitting_of_glow(CrustGrain grain) {
    const vec2 contrast = vec2(2.6, 1.5);  // of dust and of grit
    return 1.0 + tanh(contrast.x * grain.dust.z + contrast.y * grain.grit.z);
}

// `rank` is the form's glow_rank.
CrustGlow crust_glow(CrustPatterns patterns, float rank, LavaState lava, float width) {
    const float opened_by_strain = 0.4;
    const float most_slivers_on_aa = 0.7;
    const vec2 bare_shares = vec2(0.55, 1.1);  // over which the last of the crust goes
    const float thin_share = 0.3;              // of the crust, through which it glows dully
    const CrustGrain grain = patterns.grain;
    const float gape = gape_of_cracks(lava, grain, patterns.streaks, width);
    const float share = lava.open * gape * exp(opened_by_strain * lava.strain);
    const float of_slabs = glow_between_slabs(patterns.slabs, share, width);
    const float chinks = glow_of_chinks(rank, patterns.is_aa, of_slabs, share, width);
    const float slivers = glow_of_slivers(patterns.streaks, grain, of_slabs, share, width);
    const float flakes = glow_through_flakes(patterns);
    const float drawn_out = lava.swift * (patterns.is_aa ? most_slivers_on_aa : 1.0);
    const float fire = mix(gape * mix(chinks, flakes * slivers, drawn_out),
                           glow_of_bare_melt(patterns.streaks, grain, flakes), ramp(bare_shares, share));
    const float pitted = pitting_of_glow(grain);
    return CrustGlow(fire * pitted, pitted, tear_glow(rank, thin_share, width / glowing_lobe_size),
                     gape * glow_of_clots(patterns, slivers, lava.open, share, width));
}
