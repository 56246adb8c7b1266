// The vector irradiance that lava casts on one point in the air. parameters: that point.
#include "render/shaders/common.glsl"
#include "render/shaders/land.glsl"
#include "render/shaders/rays.glsl"

layout(location = 0) out vec4 light;

const int bearings = 256;

void main() {
    const float straight_down = -1e4;  // as a slope
    const float farthest = 400.0;      // times the first reach
    const int steps = 12;
    const float golden_fraction = 0.618034;  // staggers the steps evenly from bearing to bearing
    const vec3 probe = parameters.xyz;
    const float first = 0.5 * frame.cell_size;

    light = vec4(0.0);
    for (int i = 0; i < bearings; ++i) {
        const float turn = 2.0 * pi * float(i) / float(bearings);
        const vec2 bearing = vec2(cos(turn), sin(turn));
        const float chance = fract(golden_fraction * float(i));
        light += sweep_skyline(probe, bearing, straight_down, vec2(first, farthest * first), steps, chance) /
                 float(bearings);
    }
}
