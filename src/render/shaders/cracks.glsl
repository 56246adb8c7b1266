// How the glow of open melt is shared out over a surface.

// How much brighter than their mean cracks make a point, if they take the share `open` of the surface. `rank`
// is spread evenly from 0 on a crack to 1, so the mean is 1 for any width: lava keeps its brightness as its
// cracks blur into the distance. `blur` is a sample's width over a plate's.
float crack_glow(float rank, float open, float blur) {
    const float half_root_pi = 0.886;
    const float width = min(0.6 * open + 0.7 * blur + 3.0 * blur * blur, 30.0) + 0.004;
    const float erf_of_reach = tanh(min(1.128 / width + 0.1 / (width * width * width), 8.0));
    return exp(-square(rank / width)) / (half_root_pi * width * erf_of_reach);
}

// The same for a skin that has torn, and so has a sharp edge from close by.
float tear_glow(float rank, float open, float blur) {
    const float torn = clamp(0.6 * open, 0.004, 0.7);
    const float sharp = ramp(1.3 * torn, 0.7 * torn, rank) / torn;
    return mix(crack_glow(rank, open, blur), sharp, 0.75 * ramp(0.06, 0.01, blur));
}

// Noise drawn out along `heading`, with a deviation of 1. A pattern cannot turn smoothly with the flow
// without being wrung, so this blends those of the two nearest of some fixed bearings.
vec4 streaks_at(vec2 place, vec2 heading, float detail) {
    const float bearings = 24.0;
    const float period = 75.0;  // m, across the flow
    const float elongation = 9.0;
    const float bearing = atan(heading.y, heading.x) * (bearings / pi);
    const vec2 weights = normalize(vec2(1.0 - fract(bearing), fract(bearing)));
    vec4 sum = vec4(0.0);
    for (int i = 0; i < 2; ++i) {
        const float turn = mod(floor(bearing) + float(i), bearings) * (pi / bearings);
        const mat2 tiled =
            mat2(cos(turn) / elongation, -sin(turn), sin(turn) / elongation, cos(turn)) / period;
        sum +=
            weights[i] * (textureLod(noise, fract(tiled * frame.origin) + tiled * place, detail + 1.6) - 0.5);
    }
    return sum / noise_deviation;
}
