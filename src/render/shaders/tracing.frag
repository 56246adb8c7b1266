// The one height field that every ray is traced against, and the slope of the ground under it.
#include "render/shaders/common.glsl"
#include "render/shaders/land.glsl"
#include "render/shaders/patterns.glsl"
#include "render/shaders/flow.glsl"

in vec2 at;

layout(location = 0) out vec2 height_and_light;
layout(location = 1) out vec2 tilt;

float dry_height(ivec2 texel) {
    return max(texelFetch(ground, clamp(texel, ivec2(0), ivec2(frame.land_size) - 1), 0).x, frame.sea_level);
}

vec2 dry_slope(ivec2 texel) {
    const vec2 span = land_place(at + 1.0 / frame.land_size) - land_place(at - 1.0 / frame.land_size);
    const vec2 rise = {dry_height(texel + ivec2(1, 0)) - dry_height(texel - ivec2(1, 0)),
                       dry_height(texel + ivec2(0, 1)) - dry_height(texel - ivec2(0, 1))};
    return rise / span;
}

// Of open melt, crust and tephra together.
float erupted_luminance(vec2 coordinate, float level) {
    const vec4 hot = textureLod(heat, coordinate, level);
    return hot.y + hot.z + textureLod(tephra, coordinate, level).z;
}

void main() {
    const vec2 surfacing = vec2(-2.0, 0.0);  // m over the sea, which hides the glow of deeper lava
    const ivec2 texel = ivec2(gl_FragCoord.xy);
    tilt = dry_slope(texel);

    const vec2 coordinate = window_coordinate(land_place(at));
    const float level = log2(frame.land_texel / frame.cell_size);
    const float lava_thickness = textureLod(shape, coordinate, level).y;
    const float top = dry_height(texel) + lava_thickness;
    const float water_level = water_level_at(land_place(at));
    height_and_light = vec2(max(top, water_level),
                            erupted_luminance(coordinate, level) * ramp(surfacing, top - water_level));
}
