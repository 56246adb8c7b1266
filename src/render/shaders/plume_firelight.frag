// At half size: the lux that a plume's flames add to each place.
#include "render/shaders/common.glsl"
#include "render/shaders/black_body.glsl"
#include "render/shaders/volume_light.glsl"

uniform sampler2D position;

layout(location = 0, index = 0) out vec4 light;
layout(location = 0, index = 1) out vec4 cover;

void main() {
    const vec3 place = texelFetch(position, 2 * ivec2(gl_FragCoord.xy), 0).xyz;
    light = vec4(light_of_lamps(place, vec3(0.0, 0.0, 1.0), 1.0, 0.5), 0.0);
    cover = vec4(0.0);
}
