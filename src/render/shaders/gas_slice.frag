// One level of a block of voxels: the extinction of smoke and of flames in 1/m, and the temperature in K.
// parameters: the level's south-west corner, and the width of a voxel.
#include "render/shaders/common.glsl"
#include "render/shaders/black_body.glsl"
#include "render/shaders/volume.glsl"

layout(location = 0) out vec4 data;

void main() {
    const vec3 place = parameters.xyz + vec3(parameters.w * gl_FragCoord.xy, 0.0);
    const Medium medium = medium_of(gas_at(place), place);
    data = vec4(medium.smoke, medium.extinction - medium.smoke, medium.temperature, 0.0);
}
