// At half size: a plume's shadow on each place, multiplied into the fourth channel.
#include "render/shaders/common.glsl"
#include "render/shaders/black_body.glsl"
#include "render/shaders/volume.glsl"
#include "render/shaders/volume_shadow.glsl"

uniform sampler2D position;

layout(location = 0, index = 0) out vec4 light;
layout(location = 0, index = 1) out vec4 cover;

void main() {
    light = vec4(0.0);
    cover = vec4(0.0, 0.0, 0.0, 1.0 - smoke_shadow(texelFetch(position, 2 * ivec2(gl_FragCoord.xy), 0).xyz));
}
