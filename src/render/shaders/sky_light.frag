// What is the same for every pixel, one texel each: the sky's irradiance along three axes, the clear sky's
// mean, the key light at the summit, and the hue of lava.
#include "render/shaders/daylight.glsl"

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
        irradiance.rgb += veiled_sky(direction, clear_mean) * dot(direction, axes[min(texel, 3)]) *
                          (2.0 * pi / float(directions));
    }
    if (texel == 4) irradiance.rgb = key_light_at(frame.summit);
    // Lava barely changes hue between 950 and 1150 °C, so the light that it casts is carried as a luminance
    // alone.
    if (texel == 5) irradiance.rgb = glow_of(500.0).rgb / 500.0;
}
