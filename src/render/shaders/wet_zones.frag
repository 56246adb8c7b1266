// Marks the pixels on which water.frag has anything to draw.
#include "render/shaders/wet_ground.glsl"
#include "render/shaders/zone_depths.glsl"

void main() {
    const ivec2 pixel = ivec2(gl_FragCoord.xy);
    gl_FragDepth = zone_depth(texelFetch(position, pixel, 0).w == 0.0, !is_dry(wet_ground_at(pixel)));
}
