// Counter-based random numbers: each depends only on its arguments, so the order of drawing never matters.

// Four in (0, 1), by pcg4d of Jarzynski and Olano 2020.
vec4 random_units(uint seed, uint first, uint second) {
    uvec4 bits = uvec4(seed, first, second, 7u) * 1664525u + 1013904223u;
    for (int i = 0; i < 2; ++i) {
        bits.x += bits.y * bits.w;
        bits.y += bits.z * bits.x;
        bits.z += bits.x * bits.y;
        bits.w += bits.y * bits.z;
        if (i == 0) bits ^= bits >> 16u;
    }
    return (vec4(bits >> 9u) + 0.5) / 8388608.0;
}

// Two standard normal numbers from two in (0, 1). GLSL lets a logarithm near 1 have the wrong sign.
vec2 normal_pair(vec2 units) {
    return sqrt(max(-2.0 * log(units.x), 0.0)) * vec2(cos(6.2831853 * units.y), sin(6.2831853 * units.y));
}

// The standard normal number below which lies this share of them, by Tukey's lambda approximation.
float normal_quantile(float share) {
    share = clamp(share, 1e-6, 1.0 - 1e-6);
    return 4.91 * (pow(share, 0.14) - pow(1.0 - share, 0.14));
}
