// In place of the terrain's mesh: the ground under each texel of a map.
// parameters: the map's south-west corner, and the width of a texel.
#include "render/shaders/common.glsl"
#include "render/shaders/land.glsl"

layout(location = 0) out vec4 position;

void main() {
    const vec2 place = parameters.xy + parameters.z * gl_FragCoord.xy;
    position = vec4(place, textureLod(tracing, land_coordinate(place), 0.0).x, 1.0);
}
