// The tiling textures of render/patterns/, from which everything under the cell size is made.

uniform sampler2D noise;   // three fractal noises and a billowy one, about 0.5; the largest features are 1/8
uniform sampler2D plates;  // 16 x 16 jagged plates: rank of the distance from the edge, number, offset

const float pattern_texels = 512.0;   // along a side
const float noise_deviation = 0.125;  // the standard deviation of a channel

// `detail` is log2 of the width in metres that one sample stands for. `turn` is in radians.
vec4 pattern(sampler2D source, vec2 place, float period, float turn, float detail) {
    const mat2 tiled = mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) / period;
    return textureLod(source, fract(tiled * frame.origin) + tiled * place,
                      detail + log2(pattern_texels / period));
}

vec4 noise_at(vec2 place, float period, float turn, float detail) {
    return pattern(noise, place, period, turn, detail) - 0.5;
}

// Noise at the three sizes that ground, sea and flow margins share.
struct Grain {
    vec4 broad;   // hillsides, from 160 m down
    vec4 middle;  // hummocks, from 20 m down
    vec4 fine;    // stones, from 3 m down
};

Grain grain_at(vec2 place, float detail) {
    const float broad_period = 1310.0;  // m
    const float broad_turn = 0.4;       // rad
    const float middle_period = 167.0;  // m
    const float middle_turn = 1.3;      // rad
    const float middle_warp = 9.0;      // m, which hides its repeats
    const float fine_period = 23.0;     // m
    const float fine_turn = 2.5;        // rad
    const vec4 broad = noise_at(place, broad_period, broad_turn, detail);
    return Grain(broad, noise_at(place + middle_warp * broad.xy, middle_period, middle_turn, detail),
                 noise_at(place, fine_period, fine_turn, detail));
}
