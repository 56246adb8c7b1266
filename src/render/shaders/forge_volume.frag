// The forge's flames and smoke, over its masonry.
#include "render/shaders/common.glsl"
#include "render/shaders/black_body.glsl"
#include "render/shaders/volume_march.glsl"

in vec2 at;

layout(location = 0, index = 0) out vec4 radiance;
layout(location = 0, index = 1) out vec4 cover;

void main() {
    const Marched seen = march(sight_through(at), dither(gl_FragCoord.xy, frame.chance.y));
    radiance = vec4(seen.emitted.rgb + seen.scattered, 1.0 - seen.passed);
    cover = vec4(1.0 - seen.passed);
}
