// How SPH lava looks at a point: how much of it is stone, how hot it is, and its relief. Lengths are in
// spacings.
#include "render/shaders/common.glsl"
#include "render/shaders/site_texels.glsl"

struct StoneCover {
    vec4 streaks;  // noise about 0 that moves with the melt
    vec4 grit;     // noise about 0 that moves with the island
    float torn;    // 1 where shear leaves no islands
    float stony;   // 1 on an island and 0 on melt
};

// A young skin that is sheared fast is drawn out into streaks before it can make plates.
float torn_share(Stone stone) {
    const vec2 tearing_shears = vec2(0.1, 0.22);  // 1/s
    const vec2 weak_chills = vec2(0.9, 0.6);
    return ramp(tearing_shears, stone.shear) * ramp(weak_chills, stone.chill);
}

// Islands start as specks at their middles, and leave ever less melt between them.
float gap_between_islands(float chill, vec4 streaks) {
    const float narrowest = 0.02;  // spacings
    const float widening = 0.75;   // spacings, on bare melt
    const float closing_rate = 1.7;
    const float unevenness = 1.6;
    return narrowest + widening * square(saturate(1.0 - closing_rate * chill + unevenness * streaks.y));
}

// `width` is a pixel's.
StoneCover stone_cover(Stone stone, vec4 streaks, vec4 grit, float width) {
    const vec2 shore = vec2(0.5, 1.5);  // gaps from the border, over which melt turns to stone
    const float raggedness = 1.5;
    const vec2 first_chills = vec2(0.05, 0.3);
    const float gap = gap_between_islands(stone.chill, streaks);
    const float torn = torn_share(stone);
    const float ashore =
        ramp(shore.x * gap, shore.y * gap + width, stone.inside * (1.0 + raggedness * grit.x));
    return StoneCover(streaks, grit, torn, (1.0 - torn) * ashore * ramp(first_chills, stone.chill));
}

// In kelvin. What stands proud is cooler.
float island_temperature(Stone stone, vec4 grit) {
    const float chill_cooling = 170.0;  // K
    const float grain_cooling = 70.0;   // K
    const float grit_cooling = 130.0;   // K
    return stone.skin - chill_cooling * stone.chill - grain_cooling * stone.grain - grit_cooling * grit.y;
}

// Between islands, melt stays bare only where it is being pulled apart.
float skinned_share(Stone stone, vec4 streaks) {
    const float half_opening_shear = 0.004;  // 1/s
    const float share_at_rest = 0.75;
    const float share_opened = 0.4;
    const float streakiness = 3.2;
    const float skinning_rate = 1.5;
    const float opening = stone.shear / (stone.shear + half_opening_shear);
    return saturate(share_at_rest - share_opened * opening + streakiness * streaks.z) *
           saturate(skinning_rate * stone.chill);
}

// In kelvin, of melt and stone together.
float cover_temperature(Stone stone, StoneCover cover) {
    const float bare_cooling = 140.0;     // K under the core
    const float molten_streaks = 130.0;   // K
    const float chilled_streaks = 200.0;  // K besides that
    const float hottest_streak = 50.0;    // K over bare melt
    const float bare = stone.core - bare_cooling;
    const float skin = island_temperature(stone, cover.grit);
    const float melt = mix(bare, min(skin, bare), skinned_share(stone, cover.streaks)) +
                       (molten_streaks + chilled_streaks * stone.chill) * cover.streaks.x;
    return mix(min(melt, bare + hottest_streak), skin, cover.stony);
}

// The islands, with wrinkles on the melt and grit on the stone.
float cover_height(Stone stone, StoneCover cover) {
    const float wrinkle_height = 0.05;  // spacings
    const float molten_wrinkling = 0.4;
    const float smoothing_by_stone = 0.6;
    const float grit_height = 0.09;  // spacings
    const float wrinkles = wrinkle_height * (molten_wrinkling + stone.chill) * cover.streaks.x *
                           (1.0 - smoothing_by_stone * cover.stony);
    const float fine = wrinkles + grit_height * stone.chill * cover.stony * cover.grit.z;
    return (1.0 - cover.torn) * stone.height + fine;
}

// Less of the sky is seen from the cracks between islands, and from an underside.
float cover_cavity(Stone stone, StoneCover cover, vec3 normal) {
    const float in_a_crack = 0.35;
    const float crack_width = 0.3;  // spacings
    const float on_a_side = 0.9;
    const float upward_gain = 0.6;
    const float among_islands = in_a_crack + (1.0 - in_a_crack) * ramp(0.0, crack_width, stone.inside);
    return mix(1.0, among_islands, stone.chill * (1.0 - cover.torn)) *
           saturate(on_a_side + upward_gain * normal.z);
}

// Each island has a tone of its own.
vec3 cover_albedo(Stone stone, StoneCover cover) {
    const vec3 fresh_glass = vec3(0.042, 0.042, 0.045);
    const float mean_tone = 0.8;
    const float island_contrast = 0.25;
    const float grit_contrast = 1.1;
    const ivec2 seed = ivec2(1, 2);
    const float chance = lattice_hash(ivec3(stone.island, seed)).x;
    return fresh_glass *
           (mean_tone + island_contrast * chance * cover.stony + grit_contrast * cover.grit.w * cover.stony);
}
