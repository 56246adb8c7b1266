// The large patterns of the ground, which render/patterns/ makes by laying lobes, heaping blocks and growing
// trees.
#include "render/shaders/pattern_sizes.glsl"

uniform sampler2DArray surfaces;

// A slow viewer keeps ropes and single clasts only for the pixels of young lava.
#ifdef NO_FOLDS
const bool has_folds = false;
#else
const bool has_folds = true;
#endif

// Both of the first two hold height, openness to the sky, the rank in which places glow, and a tone.
const float layer_of_lobes = 0.0;
const float layer_of_clinker = 1.0;
const float layer_of_skins = 2.0;     // along a lobe's ropes and across them, its ropiness, and its sheen
const float layer_of_outlines = 3.0;  // the way to a lobe's middle, and the distance from its edge
const float layer_of_folds = 4.0;     // height and openness of ropes, wrinkles, and threads along the flow
const float layer_of_canopy = 5.0;    // height, openness, yellowness and tone

// As `pattern` in patterns.glsl: `period` is in metres, `turn` in radians and `detail` in octaves.
vec4 surface_pattern(float layer, vec2 place, float period, float turn, float detail) {
    const mat2 tiled = mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) / period;
    return textureLod(surfaces, vec3(fract(tiled * frame.origin) + tiled * place, layer),
                      detail + log2(float(large_pattern_texels) / period));
}

struct LobeOutline {
    vec2 to_middle;  // m
    float inside;    // m from its edge
};

LobeOutline lobe_outline_at(vec2 place, float detail) {
    const vec4 outline = surface_pattern(layer_of_outlines, place, lobes_period, 0.0, detail);
    return LobeOutline((outline.xy - 0.5) * lobes_reach, outline.z * lobes_depth);
}
