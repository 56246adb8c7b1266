// What the forge's boxes are made of. Patterns lie in the plane of a face, and lengths are in metres.

uniform sampler2D noise;

// As in fire/forge/hearth.hpp. Whatever is none of these is dressed stone.
const float stuff_flagstone = 0.0;
const float stuff_brick = 1.0;
const float stuff_iron = 3.0;

struct Masonry {
    vec3 albedo;
    vec2 tilt;  // across and up the face
    float gloss;
};

// The block at a place.
struct Block {
    vec2 edge_slope;  // where it is worn
    float in_joint;   // from 0 to 1
    vec3 draw;        // its own random numbers
};

// From -0.5 to 0.5. `width` is that of a pixel.
vec4 mottle(vec2 at, float period, float width) {
    const float noise_texels = 512.0;
    return textureLod(noise, at / period, log2(width * noise_texels / period)) - 0.5;
}

// With its joint.
vec2 block_size(float stuff) {
    const vec2 brick = vec2(0.21, 0.0714);
    const vec2 flagstone = vec2(0.74, 0.52);
    const vec2 slab = vec2(0.53, 4.0);
    return stuff == stuff_brick ? brick : stuff == stuff_flagstone ? flagstone : slab;
}

// Blocks in a running bond: each course is laid about half a block on from the last.
Block bond(vec2 at, vec2 size, float width) {
    const float joint = 0.0052;  // m, from its middle to a block
    const float wear_starts = 2.2 * joint;
    const float wear_deepest = 0.5 * joint;
    const float widest_sharp_pixel = 4.0 * joint;  // joints fade in wider ones, or they would alias
    const float stagger = 0.2;                     // blocks, at most
    const float stagger_seed = 3.0;

    const float course = floor(at.y / size.y);
    const vec2 along =
        vec2(at.x / size.x + 0.5 * course + stagger * hash(vec2(course, stagger_seed)).x, at.y / size.y);
    const vec2 from_middle = (fract(along) - 0.5) * size;
    const vec2 from_edge = 0.5 * size - abs(from_middle);
    const vec2 worn = {ramp(wear_starts + width, wear_deepest, from_edge.x),
                       ramp(wear_starts + width, wear_deepest, from_edge.y)};
    const float in_joint = ramp(joint + 0.5 * width, joint - 0.5 * width, min(from_edge.x, from_edge.y));
    const float resolved = saturate(widest_sharp_pixel / width);
    return Block(sign(from_middle) * worn * (1.0 - in_joint) * resolved, in_joint * resolved,
                 hash(floor(along)));
}

vec3 brick_albedo(vec3 draw) {
    const vec3 red = vec3(0.23, 0.085, 0.05);
    const vec3 buff = vec3(0.31, 0.19, 0.11);
    const float darkest = 0.55;
    const float tone_range = 0.7;
    return mix(red, buff, draw.x * draw.x) * (darkest + tone_range * draw.y);
}

vec3 stone_albedo(vec3 draw) {
    const vec3 grey = vec3(0.13, 0.125, 0.12);
    const vec3 sandy = vec3(0.18, 0.16, 0.135);
    const float darkest = 0.75;
    const float tone_range = 0.5;
    return mix(grey, sandy, draw.x) * (darkest + tone_range * draw.y);
}

vec3 iron_albedo(vec4 blotch) {
    const vec3 black_iron = vec3(0.025);
    const vec3 rust = vec3(0.07, 0.035, 0.02);
    const float mean_rust = 0.3;
    const float patchiness = 3.0;
    return mix(black_iron, rust, saturate(mean_rust + patchiness * blotch.z));
}

vec3 clean_albedo(float stuff, Block block, vec4 blotch) {
    const vec3 mortar = vec3(0.17, 0.155, 0.135);
    const vec3 dirt = vec3(0.035);
    const vec3 brick = brick_albedo(block.draw);
    const vec3 stone = stone_albedo(block.draw);
    vec3 albedo =
        mix(stuff == stuff_brick ? brick : stone, stuff == stuff_brick ? mortar : dirt, block.in_joint);
    if (stuff == stuff_iron) albedo = iron_albedo(blotch);
    return albedo;
}

// The share of the albedo that is left. Soot gathers in upright streaks where the smoke goes.
float left_by_soot(vec2 at, vec3 place, float width) {
    const float darkening = 0.8;
    const float streak_period = 1.3;  // m
    const vec2 streak_squash = vec2(1.0, 0.2);
    const float streak_lift = 1.5;       // m for each unit of noise
    const float sooty_half_width = 0.4;  // m from the hearth's middle
    const float clean_half_width = 0.95;
    const float clean_height = 0.6;  // m
    const float sooty_height = 1.9;
    const float northern_limit = 0.55;  // m

    const float streaks = mottle(at * streak_squash, streak_period, width).x;
    const float sooty = ramp(clean_half_width, sooty_half_width, abs(place.x) + streaks) *
                        ramp(clean_height, sooty_height, place.z + streak_lift * streaks);
    return 1.0 - darkening * sooty * step(place.y, northern_limit);
}

vec2 masonry_tilt(float stuff, Block block, vec4 grain, vec4 blotch) {
    const float worn_slope = 0.55;
    const float askew_slope = 0.12;  // of a whole block
    const float grain_slope = 0.55;
    const float blotch_slope = 0.25;
    const vec2 laid =
        stuff == stuff_iron ? vec2(0.0) : worn_slope * block.edge_slope + askew_slope * (block.draw.yz - 0.5);
    return laid + grain_slope * grain.xy + blotch_slope * blotch.zw;
}

// `at` is on the face, and `place` in the forge.
Masonry masonry_of(float stuff, vec2 at, vec3 place, float width) {
    const float grain_period = 0.31;  // m
    const float grain_warp = 0.006;   // m by which it bends the joints
    const float grain_contrast = 1.1;
    const float blotch_period = 1.9;  // m
    const float blotch_offset = 3.0;  // m
    const float blotch_warp = 0.008;  // m
    const float least_albedo = 0.005;
    const float brick_gloss = 0.25;

    const vec4 grain = mottle(at, grain_period, width);
    const vec4 blotch = mottle(at + blotch_offset, blotch_period, width);
    const Block block = bond(at + grain_warp * grain.xy + blotch_warp * blotch.xy, block_size(stuff), width);
    const float weathering = (1.0 + grain_contrast * grain.z + blotch.y) * left_by_soot(at, place, width);
    return Masonry(max(clean_albedo(stuff, block, blotch) * weathering, least_albedo),
                   masonry_tilt(stuff, block, grain, blotch),
                   (stuff == stuff_brick ? brick_gloss : 1.0) * (1.0 - block.in_joint));
}
