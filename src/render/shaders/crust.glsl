// The surface of lava, young or old, in the coordinates that drift with it.
#include "render/shaders/cracks.glsl"

// What the simulation, or for old ground the scenery, says of the lava at a place.
struct LavaState {
    vec2 heading;      // the way that it flowed
    float clinker;     // 0 for pahoehoe, 1 for a'a
    float strain;      // along the flow; positive if stretched
    float open;        // the share that is bare melt
    float swift;       // 1 in a channel
    float weathering;  // 0 while it is hot, and 1 on old ground
    float swelling;    // m by which it stands over the lava around it
    float fallen;      // 1 where a roof has fallen in
    float off_crest;   // m from the crest of that swelling
};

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
    float thin_skin;  // the same for the dull glow of the crust itself
    vec2 streaks;     // along the heading, about 0 with a deviation of 1
    float clots;      // the same for fresh clasts that lie on it
};

// Noise at four sizes, which moves with the crust.
struct CrustGrain {
    vec4 bands;  // from 30 m down
    vec4 swirl;  // from 4 m down
    vec4 grit;   // from 0.4 m down
    vec4 dust;   // from 6 cm down
};

// One kind of surface.
struct Form {
    float relief;  // m
    float cavity;
    float tone;
    float sheen;
    float glow_rank;
};

const float sheets_over_lobes = 5.3;  // the same patterns also stand for inflated sheets and for heaps

// The skin of one lobe has ropes where it was squeezed, and fine wrinkles and drawn-out bubbles elsewhere.
Form pahoehoe_at(vec2 place, vec4 lobes, vec4 sheets, LavaState lava, CrustGrain grain, float detail) {
    const float rope_height = 0.2;       // m for each unit of the pattern
    const float wrinkle_height = 0.012;  // likewise
    const float sheet_height = 0.4;      // of what their size would give them
    const vec4 skin = surface_pattern(layer_of_skins, place, lobes_period, 0.0, detail);
    const float fold_size = 0.7 + 1.3 * skin.w * skin.w;  // which differs from lobe to lobe
    const float folds_tile = 2.0 * folds_period;
    const vec2 arcs = (skin.xy - 0.5) * lobes_reach + 0.025 * grain.grit.xy + 0.3 * grain.swirl.xy +
                      vec2(lobes_height * lobes.x, 0.0);
    const vec4 folds = textureLod(surfaces, vec3(arcs / (fold_size * folds_tile), layer_of_folds),
                                  detail + log2(float(large_pattern_texels) / (fold_size * folds_tile)));
    const float ropy = saturate(skin.z * ramp(-0.2, 0.05, grain.swirl.x) - 0.6 * lava.strain);
    const float wrinkled = 0.1 + 0.9 * ramp(0.0, 0.2, grain.swirl.z + 0.5 * grain.grit.x);
    const vec2 threads = (folds.zw - 0.5) * vec2(wrinkled, 1.1 - 0.6 * wrinkled);
    // The glass flakes off as it cools, and leaves a rough, dull froth.
    const float spalled = ramp(
        0.02, 0.04, grain.grit.z + 0.5 * grain.dust.x + 0.4 * grain.swirl.y + 0.45 * lava.weathering - 0.4);
    // Some sheets have inflated so evenly that their lobes are nearly lost.
    const float lobate = mix(1.0, 0.3, ramp(0.55, 0.7, sheets.w) * ramp(0.8, 0.95, sheets.y));

    const float of_sheets =
        (sheets.x - 0.5) * sheets_over_lobes * sheet_height * saturate(frame.cell_size / 4.0);
    const float of_skin =
        rope_height * fold_size * ropy * (folds.x - 0.5) + wrinkle_height * (threads.x + 0.5 * threads.y);
    const float of_grain = mix(0.025 * grain.grit.x, 0.035 * grain.grit.z, spalled) +
                           (0.0012 + 0.008 * spalled) * grain.dust.z - 0.005 * spalled;
    const float relief = (lobate * (lobes.x - 0.5) + of_sheets) * lobes_height + of_skin + of_grain;

    // In places two lobes have welded, and leave only a fold.
    const float parted = square(0.35 + 0.65 * ramp(-0.1, 0.12, grain.swirl.y + 0.7 * grain.grit.x));
    const float creases = mix(sqrt(lobes.y), ramp(0.25, 1.0, lobes.y * (1.0 + 0.9 * grain.grit.z)), parted);
    const float cavity =
        mix(1.0, creases, lobate) *
        mix(1.0, ramp(0.1, 0.95, sheets.y), 0.75 * ramp(-0.1, 0.12, grain.bands.x + grain.swirl.y)) *
        mix(1.0, 1.25 * folds.y, ropy);

    const float of_lobe = exp(0.6 * lobate * (lobes.w - 0.5) + 0.45 * (sheets.w - 0.5));
    const float tone = of_lobe *
                       (1.0 + threads.y + 0.8 * grain.swirl.z + (0.9 + 2.5 * spalled) * grain.dust.z) *
                       (1.0 - 0.2 * spalled);
    const float sheen = of_lobe *
                        exp(1.2 * threads.x + 2.2 * threads.y + 1.0 * grain.grit.z + 2.2 * grain.swirl.z +
                            1.0 * grain.dust.z) *
                        (1.0 - 0.6 * spalled);
    const float torn = 1.4 * (1.5 - 2.0 * folds.w - folds.z) + 2.0 * ropy * (folds.x - 0.5) +
                       1.2 * grain.grit.y + 2.2 * grain.dust.z;
    return Form(relief, cavity, tone, sheen, lobes.z * exp(torn));
}

Form aa_at(vec4 blocks, vec4 heaps, CrustGrain grain) {
    const float heap_height = 0.45;  // of what their size would give them
    const float relief =
        clinker_height *
            ((blocks.x - 0.5) * clamp(0.85 + 3.5 * (grain.swirl.x + grain.bands.y), 0.3, 1.4) +
             (heaps.x - 0.5) * sheets_over_lobes * heap_height * saturate(frame.cell_size / 4.0)) +
        0.07 * grain.grit.z + 0.015 * grain.dust.z;
    return Form(
        relief, blocks.y * heaps.y * (1.5 + 1.5 * grain.grit.w),
        (0.4 + 0.45 * blocks.w * blocks.w + 0.3 * heaps.w) * (1.0 + 2.0 * grain.grit.z + 2.5 * grain.dust.z),
        1.0, blocks.z * exp(-3.0 * grain.grit.z));
}

// Where lava has swollen under its crust, that breaks into slabs, which tilt and part.
// It gives how far a place lies within a cleft, from 0 to 1.
float break_into_slabs(inout Form form, vec4 slabs, LavaState lava, CrustGrain grain, float width) {
    const float widest_cleft = 0.11;  // as a rank of the plates
    const float cleft_depth = 0.9;    // m
    const float slab_tilt = 0.7;      // m across one
    const float heaved = max(ramp(0.1, 1.2, lava.swelling), 2.4 * lava.fallen);
    const float gape = (0.012 * ramp(-0.03, 0.08, grain.bands.z) + widest_cleft * heaved) *
                       max(ramp(-0.2, 0.1, grain.swirl.y + grain.bands.x), lava.fallen);
    const float blur = 0.25 * width + 0.3 * gape + 1e-4;
    const float lesser = ramp(gape + blur, gape - blur, slabs.x) * gape / (gape + 0.25 * width);
    // The two flanks hinge apart along the crest.
    const float half_axial = 0.32 * ramp(0.45, 1.4, lava.swelling) * exp(2.5 * grain.swirl.z);
    const float to_axis = abs(lava.off_crest + 2.2 * grain.swirl.w + 0.45 * grain.grit.w);
    const float axial = ramp(0.6 * width + 0.03, -0.6 * width - 0.03, to_axis - half_axial) * half_axial /
                        (half_axial + 0.3 * width + 0.02);
    const float cleft = max(lesser, axial);
    const vec2 dip = vec2(cos(40.0 * slabs.y), sin(40.0 * slabs.y));
    form.relief += slab_tilt * saturate(gape / widest_cleft) * ramp(0.0, gape + 1e-3, slabs.x) *
                       (dot(slabs.zw - 0.5, dip) + 0.5 * (slabs.y - 0.5)) -
                   max(lesser * min(cleft_depth, 9.0 * gape), axial * 4.0 * half_axial);
    form.cavity *= (1.0 - 0.96 * cleft) * (1.0 - 0.3 * lava.fallen);
    return cleft;
}

// Some stretches of crack gape and others are shut, and the last term keeps the mean at 1.
float gape_of(LavaState lava, CrustGrain grain, vec4 streaks, float width) {
    const float unevenness = 0.85 * (1.0 - lava.open);
    return exp(unevenness * mix(5.6 * (grain.bands.x + grain.swirl.z), 0.9 * streaks.y + 3.5 * grain.bands.x,
                                lava.swift) -
               0.5 * square(unevenness) / (1.0 + 0.03 * width * width));
}

// `height` is that of the lava over the ground. Fine grain is shifted with it, so that it does not streak
// down steep sides.
Crust crust_at(vec2 place, float height, LavaState lava, float detail) {
    const float width = exp2(detail);
    CrustGrain grain;
    grain.bands = noise_at(place, 230.0, 0.0, detail);
    grain.swirl = noise_at(place, 31.0, 0.7, detail);
    const vec2 bent = place + 1.7 * grain.swirl.xy + 7.0 * grain.bands.yz;
    const bool is_aa = lava.clinker + 0.5 * (grain.bands.z + grain.swirl.z) > 0.5;
    const float layer = is_aa ? layer_of_clinker : layer_of_lobes;
    const float period = is_aa ? clinker_period : lobes_period;
    const vec4 small = surface_pattern(layer, place, period, 0.0, detail);
    const vec4 large = surface_pattern(layer, bent, sheets_over_lobes * period, 1.1, detail);

    const vec2 raised =
        place + (1.0 - lava.swift) * (min(height, 0.5) + lobes_height * small.x) * vec2(0.8, 0.6);
    grain.grit = noise_at(raised, 2.9, 1.9, detail);
    grain.dust = noise_at(raised, 0.47, 0.3, detail - 0.5);
    const vec4 slabs =
        pattern(plates, bent + 0.2 * grain.grit.xy, mix(90.0, 19.0, lava.fallen), 0.5, detail - 1.0);
    const vec4 clasts = surface_pattern(layer_of_clinker, place, 7.0, 1.7, detail);
    const vec4 streaks = streaks_at(place + 0.6 * grain.swirl.xy + 0.1 * grain.grit.xy, lava.heading, detail);
    Form form = is_aa ? aa_at(small, large, grain) : pahoehoe_at(place, small, large, lava, grain, detail);
    LavaState brittle = lava;
    brittle.swelling *= is_aa ? 0.0 : ramp(0.03, 0.005, lava.open);
    const float cleft = break_into_slabs(form, slabs, brittle, grain, width);

    // Slow lava glows at its lobes or between its blocks, and a channel has slivers in long bands.
    const float gape = gape_of(lava, grain, streaks, width);
    const float share = lava.open * gape * exp(0.4 * lava.strain);
    const float chinks = 0.5 * tear_glow(form.glow_rank, share, width / 1.6) +
                         0.35 * crack_glow(form.glow_rank, (is_aa ? 1.0 : 3.5) * share, width / 1.6) +
                         0.15 * crack_glow(slabs.x, 0.3 * share, width / 5.6);
    const vec2 bands = tanh(0.85 * abs(0.85 * streaks.xz + 4.2 * grain.grit.zx));  // broken into flakes
    const float slivers = 0.7 * tear_glow(bands.x, share, width / 7.0) +
                          0.2 * crack_glow(bands.y, 0.5 * share, width / 3.5) +
                          0.1 * crack_glow(slabs.x, 0.3 * share, width / 5.6);
    // Scraps of skin ride on the melt between them.
    const float flakes = (0.35 + 1.3 * ramp(0.3, 0.7, clasts.w)) * (0.55 + 0.9 * ramp(0.25, 0.75, small.w)) *
                         exp(0.3 * streaks.w - 0.045);
    const float fire =
        mix(gape * mix(chinks, flakes * slivers, lava.swift * (is_aa ? 0.7 : 1.0)),
            1.0 + 2.0 * grain.grit.x + 0.25 * streaks.z + 0.3 * (flakes - 1.0), ramp(0.55, 1.1, share));

    // A few clasts glow, each with its top; where many do, they run together in threads.
    const float lumps =
        0.6 * crack_glow(small.w, 2.5 * share, width / 0.9) * crack_glow(1.0 - small.z, 0.9, width / 0.9) +
        0.4 * crack_glow(clasts.w, 2.0 * share, width / 0.5) * crack_glow(1.0 - clasts.z, 0.6, width / 0.24);
    const float pitted = exp(2.6 * grain.dust.z + 1.5 * grain.grit.z - 0.07);
    const float clots =
        gape * mix(lumps, slivers * (0.2 + 1.6 * smoothstep(0.2, 0.8, 0.6 * small.z + 0.4 * clasts.z)),
                   0.6 * ramp(0.01, 0.12, lava.open));

    const float stirred =
        lava.swift * (is_aa ? 0.6 * ramp(0.01, 0.1, lava.open) : 0.9);  // a channel draws its skin out flat
    return Crust(
        mix(form.relief, 0.03 * streaks.w + 0.04 * grain.grit.z, stirred), mix(form.cavity, 1.0, stirred),
        mix(form.tone, 0.55 + 0.15 * streaks.z, stirred) * (1.0 + 0.9 * grain.bands.y + 0.8 * grain.grit.y),
        is_aa ? 1.0 - 0.5 * stirred : cleft, is_aa ? 1.0 - stirred : 0.0, mix(form.sheen, 0.5, stirred),
        vec2(2.0 * (clasts.x - 0.5) + 1.2 * grain.grit.z, grain.grit.x + 0.4 * clasts.w - 0.2), fire * pitted,
        pitted, tear_glow(form.glow_rank, 0.3, width / 1.6), streaks.yz, clots);
}
