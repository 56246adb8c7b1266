// How the glow of open melt is shared out over a surface.

const float crack_rank_per_open = 0.6;  // a crack's width in rank, for each unit of the share that is open
const float thinnest_crack_rank = 0.004;

// The mean of exp(-(x / width)²) for x from 0 to 1. The tanh of a cubic stands in for erf(1 / width).
float mean_of_gaussian(float width) {
    const float half_root_pi = 0.886;
    const vec2 cubic = vec2(1.128, 0.1);  // its linear and cubic coefficients
    const float saturated = 8.0;          // tanh is 1 from here on
    const float erf_of_reach = tanh(min(cubic.x / width + cubic.y / (width * width * width), saturated));
    return half_root_pi * width * erf_of_reach;
}

// How much brighter than their mean cracks make a point, if they take the share `open` of the surface. `rank`
// is spread evenly from 0 on a crack to 1, so the mean is 1 for any width: lava keeps its brightness as its
// cracks blur into the distance. `blur` is a sample's width over a plate's.
float crack_glow(float rank, float open, float blur) {
    const vec2 widening = vec2(0.7, 3.0);  // by the blur and by its square
    const float widest = 30.0;             // at which the glow is even
    const float width =
        min(crack_rank_per_open * open + widening.x * blur + widening.y * blur * blur, widest) +
        thinnest_crack_rank;
    return exp(-square(rank / width)) / mean_of_gaussian(width);
}

// The same for a skin that has torn, and so has a sharp edge from close by.
float tear_glow(float rank, float open, float blur) {
    const float widest = 0.7;          // in rank
    const vec2 edge = vec2(1.3, 0.7);  // of the tear's width
    const float most_sharp = 0.75;
    const vec2 sharp_blurs = vec2(0.06, 0.01);
    const float torn = clamp(crack_rank_per_open * open, thinnest_crack_rank, widest);
    const float sharp = ramp(edge.x * torn, edge.y * torn, rank) / torn;
    return mix(crack_glow(rank, open, blur), sharp, most_sharp * ramp(sharp_blurs, blur));
}

// Noise drawn out along `heading`, with a deviation of 1. A pattern cannot turn smoothly with the flow
// without being wrung, so this blends those of the two nearest of some fixed bearings.
vec4 streaks_at(vec2 place, vec2 heading, float detail) {
    const float bearings = 24.0;  // in half a turn
    const float period = 75.0;    // m, across the flow
    const float elongation = 9.0;
    const float level_at_a_metre = 1.6;  // between the mip levels that would suit its length and its width
    const float bearing = atan(heading.y, heading.x) * (bearings / pi);
    const vec2 weights = normalize(vec2(1.0 - fract(bearing), fract(bearing)));
    vec4 sum = vec4(0.0);
    for (int i = 0; i < 2; ++i) {
        const float turn = mod(floor(bearing) + float(i), bearings) * (pi / bearings);
        const mat2 tiled =
            mat2(cos(turn) / elongation, -sin(turn), sin(turn) / elongation, cos(turn)) / period;
        const vec2 at = fract(tiled * frame.origin) + tiled * place;
        sum += weights[i] * (textureLod(noise, at, detail + level_at_a_metre) - 0.5);
    }
    return sum / noise_deviation;
}
