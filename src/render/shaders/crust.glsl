// The surface of lava, young or old, in the coordinates that drift with it.

struct Crust {
    float relief;  // m
    float cavity;  // 1 in the open, 0 deep in a crease
    float tone;    // about 1
    float rough;   // 1 on clinker
    vec2 tufts;    // height and shade of whatever grows or lies on it, about 0
    float fire;    // glow over its mean
    vec2 streaks;  // along the heading, about 0 with a deviation of 1
    float clots;   // the same for fresh clasts that lie on it
};

// How much brighter than their mean cracks make a point, if they take the share `open` of the surface. `rank`
// is spread evenly from 0 on a crack to 1, so the mean is 1 for any width: lava keeps its brightness as its
// cracks blur into the distance. `blur` is a sample's width over a plate's.
float crack_glow(float rank, float open, float blur) {
    const float width = min(0.6 * open + 0.7 * blur + 3.0 * blur * blur, 30.0) + 0.004;
    return exp(-square(rank / width)) /
           (0.886 * width * tanh(min(1.128 / width + 0.1 / (width * width * width), 8.0)));
}

float dome(float rank) {
    return 1.0 - square(square(1.0 - rank));
}

// Ropes are arcs that nest around a point upstream of their lobe, and fade before they would alias.
float ropes_on(vec4 lobe, vec2 heading, float wobble, float width) {
    const float spacing = 0.09 + 0.16 * fract(7.0 * lobe.y);
    const vec2 from_source = (lobe.zw - 0.5) * 4.6 + 1.3 * heading;
    return (abs(sin(pi * (length(from_source) + wobble) / spacing)) - 0.64) *
           ramp(0.6, 0.25, width / spacing);
}

// Noise drawn out along `heading`, with a deviation of 1. A pattern cannot turn smoothly with the flow
// without being wrung, so this blends those of the two nearest of 24 fixed bearings.
vec4 streaks_at(vec2 place, vec2 heading, float detail) {
    const float bearing = atan(heading.y, heading.x) * (24.0 / pi);
    const vec2 weights = normalize(vec2(1.0 - fract(bearing), fract(bearing)));
    vec4 sum = vec4(0.0);
    for (int i = 0; i < 2; ++i) {
        const float turn = mod(floor(bearing) + float(i), 24.0) * (pi / 24.0);
        const mat2 tiled = mat2(cos(turn) / 9.0, -sin(turn), sin(turn) / 9.0, cos(turn)) / 75.0;
        sum +=
            weights[i] * (textureLod(noise, fract(tiled * frame.origin) + tiled * place, detail + 1.6) - 0.5);
    }
    return 8.0 * sum;
}

// `heading` is the way that it flowed, and `open` the share that is bare melt.
Crust crust_at(vec2 place, vec2 heading, float clinker, float strain, float open, float detail) {
    const float width = exp2(detail);
    const vec4 bands = noise_at(place, 230.0, 0.0, detail);
    const vec4 swirl = noise_at(place, 31.0, 0.7, detail);
    const vec4 grit = noise_at(place, 2.9, 1.9, detail);
    const vec2 bent = place + 1.7 * swirl.xy + 7.0 * bands.yz;
    const float sharp = detail - 1.0;
    const vec4 rafts = pattern(plates, bent, 150.0, 0.5, sharp);
    const vec4 lobes = pattern(plates, bent, 37.0, 0.0, sharp);
    const vec4 flakes = pattern(plates, bent + 0.12 * grit.xy, 8.3, 1.1, sharp);
    const vec4 blocks = pattern(rubble, place + 0.5 * swirl.zx, 21.0, 0.3, detail);
    const vec4 clasts = pattern(rubble, place, 5.7, 1.7, detail);

    // Stretching opens the cracks and smooths the skin; squeezing folds it.
    const float swift = ramp(0.015, 0.05, open * (1.0 + 2.5 * bands.y));
    const float rough =
        ramp(0.35, 0.65, clinker + 0.5 * bands.z + 0.5 * swirl.z) * (1.0 - swift * ramp(0.02, 0.12, open));
    const float set = mix(1.0, 0.3, swift * (1.0 - rough));
    const float folded = (1.0 - swift) * ramp(0.45, 0.1, lobes.y - 0.25 + 0.8 * strain + 0.9 * swirl.x);
    const float ropes = folded * ropes_on(lobes, heading, 0.5 * swirl.y + 0.16 * grit.z, width);
    const float cleft =
        ramp(0.03 + 0.2 * width, 0.0, rafts.x) * ramp(-0.05, 0.1, swirl.z) / (1.0 + 6.0 * width);
    // In places two lobes have welded, and leave only a fold.
    const float parted =
        mix(0.35 + 0.65 * ramp(-0.12, 0.12, swirl.y + 0.6 * grit.x), 1.0, saturate(4.0 * width));
    const float crease = parted * ramp(0.16 * parted + 0.7 * width, 0.0, lobes.x) / (1.0 + 2.0 * width);

    const float pahoehoe = set * (min(0.15 * frame.cell_size, 0.9) * dome(rafts.x) * rafts.y +
                                  (0.12 + 0.26 * lobes.y) * dome(lobes.x) + 0.5 * swirl.w - 0.3 * cleft) +
                           0.045 * ropes + 0.018 * grit.w + 0.012 * dome(flakes.x) * (1.0 - folded);
    const float aa =
        0.75 * (blocks.x - 0.4) + 0.27 * clasts.x + 0.09 * grit.w + min(0.4 * frame.cell_size, 1.4) * swirl.z;
    const float smooth_cavity = (1.0 - 0.85 * set * crease) * (1.0 - 0.9 * cleft) * (0.92 + 0.75 * ropes);
    const float rough_cavity = (0.25 + 0.85 * blocks.y) * (0.45 + 0.8 * clasts.y);

    // Some stretches of crack gape and others are shut; the last term keeps the mean at 1. Slow lava has
    // plates or blocks, and a channel has slivers in long bands.
    const vec4 streaks = streaks_at(place + 0.6 * swirl.xy + 0.1 * grit.xy, heading, detail);
    const float unevenness = 0.85 * (1.0 - open);
    const float gape =
        exp(unevenness * mix(5.6 * (bands.x + swirl.z), 0.9 * streaks.y + 3.5 * bands.x, swift) -
            0.5 * square(unevenness) / (1.0 + 0.03 * width * width));
    const float share = open * gape * exp(0.4 * strain);
    const float seams = 0.45 * crack_glow(rafts.x, 0.5 * share, width / 9.4) +
                        0.45 * crack_glow(lobes.x, 0.7 * share, width / 2.3) +
                        0.1 * crack_glow(flakes.x, 0.5 * share, width / 0.52);
    const float embers = 0.8 * crack_glow(blocks.y, share, width / 0.9) +
                         0.2 * crack_glow(clasts.y, 0.5 * share, width / 0.24);
    const float slivers = 0.7 * crack_glow(tanh(0.85 * abs(streaks.x)), share, width / 7.0) +
                          0.2 * crack_glow(tanh(0.85 * abs(streaks.z)), 0.5 * share, width / 3.5) +
                          0.1 * crack_glow(lobes.x, 0.3 * share, width / 2.3);
    const float fire = mix(gape * mix(mix(seams, embers, rough), slivers, swift * (1.0 - 0.3 * rough)),
                           1.0 + 2.0 * grit.x + 0.25 * streaks.z, ramp(0.55, 1.1, share));

    // A few clasts glow, each with its top; where many do, they run together in threads.
    const float lumps =
        0.6 * crack_glow(blocks.z, 2.5 * share, width / 1.8) * crack_glow(1.0 - blocks.y, 0.5, width / 0.9) +
        0.4 * crack_glow(clasts.z, 2.0 * share, width / 0.5) * crack_glow(1.0 - clasts.y, 0.6, width / 0.24);
    const float clots =
        gape * mix(lumps, slivers * (0.2 + 1.6 * smoothstep(0.2, 0.8, 0.6 * blocks.y + 0.4 * clasts.y)),
                   0.6 * ramp(0.01, 0.12, open));
    return Crust(mix(pahoehoe, set * aa, rough) + 0.03 * swift * streaks.w,
                 mix(smooth_cavity, rough_cavity, rough),
                 mix(1.0 + 0.7 * (lobes.y - 0.5) + 0.5 * (rafts.y - 0.5), 0.3 + 0.3 * blocks.z, rough) *
                     (1.0 + 0.9 * bands.y + 0.8 * grit.y + 0.12 * swift * streaks.z),
                 rough, vec2(0.6 * clasts.w - 0.3 + 1.2 * grit.z, grit.x + 0.4 * clasts.z - 0.2), fire,
                 streaks.yz, clots);
}
