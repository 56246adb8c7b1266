// Sums the sky along three axes, one for each texel, and leaves the clear sky's mean in the fourth.
#include "render/shaders/common.glsl"
#include "render/shaders/atmosphere.glsl"
#include "render/shaders/patterns.glsl"
#include "render/shaders/clouds.glsl"
#include "render/shaders/sky_light.glsl"

layout(location = 0) out vec4 irradiance;

const int directions = 256;
const vec3 axes[4] = {vec3(0, 0, 1), vec3(1, 0, 0), vec3(0, 1, 0), vec3(0)};

vec3 direction_number(int i) {
    const float rise = (float(i) + 0.5) / float(directions);
    return vec3(vec2(cos(2.399963 * i), sin(2.399963 * i)) * sqrt(1.0 - rise * rise), rise);
}

void main() {
    vec3 clear_mean = vec3(0.0);
    for (int i = 0; i < directions; ++i) {
        clear_mean += textureLod(panorama, sky_coordinate(direction_number(i)), 0.0).rgb / float(directions);
    }
    const int texel = int(gl_FragCoord.x);
    irradiance = vec4(texel == 3 ? clear_mean : vec3(0.0), 1.0);
    for (int i = 0; i < directions; ++i) {
        const vec3 direction = direction_number(i);
        irradiance.rgb +=
            veiled_sky(direction, clear_mean) * dot(direction, axes[texel]) * (2.0 * pi / float(directions));
    }
}
