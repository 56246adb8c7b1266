// Marks the ground near lava, tephra or a fissure. The mip
// level is so coarse that it holds all that surface.glsl reads there.
#include "render/shaders/common.glsl"
#include "render/shaders/land.glsl"
#include "render/shaders/patterns.glsl"
#include "render/shaders/flow.glsl"
#include "render/shaders/fissures.glsl"
#include "render/shaders/zone_depths.glsl"

uniform sampler2D position;

void main() {
    const vec4 place = texelFetch(position, ivec2(gl_FragCoord.xy), 0);
    const float widest = max(3.1 * distance(place.xyz, frame.eye) * frame.pixel_angle, scorched_reach);
    const float level = ceil(max(log2(widest / frame.cell_size), 1.0)) + 1.0;
    const vec2 at = window_coordinate(place.xy);
    const vec4 fallen = textureLod(tephra, at, level);
    const vec3 fissure = beside_fissure(place.xy);
    gl_FragDepth = zone_depth(place.w == 0.0, textureLod(shape, at, level).x + fallen.x + fallen.z > 0.0 ||
                                                  abs(fissure.y) < fissure_reach);
}
