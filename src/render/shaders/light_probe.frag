// The vector irradiance that lava casts on one point in the air. parameters: that point.
#include "render/shaders/common.glsl"
#include "render/shaders/land.glsl"
#include "render/shaders/rays.glsl"

layout(location = 0) out vec4 light;

const int bearings = 256;

void main() {
    const float first = 0.5 * frame.cell_size;
    light = vec4(0.0);
    for (int i = 0; i < bearings; ++i) {
        const float turn = 2.0 * pi * float(i) / float(bearings);
        light += sweep_skyline(parameters.xyz, vec2(cos(turn), sin(turn)), -1e4, vec2(first, 400.0 * first),
                               12, fract(0.618034 * float(i))) /
                 float(bearings);
    }
}
