// Marks the ground near lava, tephra or a fissure.
#include "render/shaders/common.glsl"
#include "render/shaders/land.glsl"
#include "render/shaders/patterns.glsl"
#include "render/shaders/flow.glsl"
#include "render/shaders/fissures.glsl"
#include "render/shaders/zone_depths.glsl"

uniform sampler2D position;

// A mip level so coarse that it holds all that surface.glsl reads at a place.
float zone_level(vec3 place) {
    const float widest_sample = 3.1;  // pixels, as material.frag takes it at a grazing angle
    const float finest_level = 1.0;
    const float spare_levels = 1.0;
    const float widest = max(widest_sample * distance(place, frame.eye) * frame.pixel_angle, scorched_reach);
    return ceil(max(log2(widest / frame.cell_size), finest_level)) + spare_levels;
}

void main() {
    const vec4 place = texelFetch(position, ivec2(gl_FragCoord.xy), 0);
    const bool is_sky = place.w == 0.0;
    const float level = zone_level(place.xyz);
    const vec2 at = window_coordinate(place.xy);
    const float lava_cover = textureLod(shape, at, level).x;
    const vec4 fallen = textureLod(tephra, at, level);
    const float tephra_cover = fallen.x;
    const float tephra_luminance = fallen.z;
    const float off_fissure = abs(beside_fissure(place.xy).y);
    gl_FragDepth =
        zone_depth(is_sky, lava_cover + tephra_cover + tephra_luminance > 0.0 || off_fissure < fissure_reach);
}
