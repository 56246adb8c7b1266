// The tiling textures of render/patterns/, from which everything under the cell size is made.

uniform sampler2D noise;   // three fractal noises and a billowy one, about 0.5; the largest features are 1/8
uniform sampler2D plates;  // 16 x 16 jagged plates: rank of the distance from the edge, number, offset

const float pattern_texels = 512.0;
const float noise_deviation = 0.125;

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
    const vec4 broad = noise_at(place, 1310.0, 0.4, detail);
    return Grain(broad, noise_at(place + 9.0 * broad.xy, 167.0, 1.3, detail),
                 noise_at(place, 23.0, 2.5, detail));
}
