// Blends a plume over the scene. If parameters.x is 1 it takes the mean of 2 x 2 pixels, which hides how few
// steps a ray takes in motion.
#include "render/shaders/common.glsl"

uniform sampler2D plume_radiance;
uniform sampler2D plume_cover;

layout(location = 0, index = 0) out vec4 radiance;
layout(location = 0, index = 1) out vec4 cover;

void main() {
    const vec2 at = (gl_FragCoord.xy + 0.5 * parameters.x) / frame.size;
    radiance = textureLod(plume_radiance, at, 0.0);
    cover = textureLod(plume_cover, at, 0.0);
}
