// What is the same for every pixel, one texel each: the sky's irradiance along three axes, the clear sky's
// mean, the key light at the summit, and the hue of lava. sky_light.glsl numbers them.
#include "render/shaders/daylight.glsl"
#include "render/shaders/spiral.glsl"

layout(location = 0) out vec4 irradiance;

const int directions = 256;

// Over the upper hemisphere.
vec3 direction_number(int i) {
    return spiral_direction(i, (float(i) + 0.5) / float(directions));
}

vec3 mean_of_panorama() {
    vec3 mean = vec3(0.0);
    for (int i = 0; i < directions; ++i) {
        mean += textureLod(panorama, sky_coordinate(direction_number(i)), 0.0).rgb / float(directions);
    }
    return mean;
}

void add_sky_along(inout vec3 lux, vec3 axis, vec3 clear_mean) {
    const float solid_angle = 2.0 * pi / float(directions);  // sr
    for (int i = 0; i < directions; ++i) {
        const vec3 direction = direction_number(i);
        lux += veiled_sky(direction, clear_mean) * dot(direction, axis) * solid_angle;
    }
}

// Lava barely changes hue between 950 and 1150 °C, so the light that it casts is carried as a luminance
// alone.
vec3 typical_lava_hue() {
    const float luminance = 500.0;  // cd/m²
    return glow_of(luminance).rgb / luminance;
}

void main() {
    const vec3 axes[4] = {vec3(0, 0, 1), vec3(1, 0, 0), vec3(0, 1, 0), vec3(0)};  // up, east, north, none

    const int texel = int(gl_FragCoord.x);
    const vec3 clear_mean = mean_of_panorama();
    vec3 value = texel == clear_mean_texel ? clear_mean : vec3(0.0);
    add_sky_along(value, axes[min(texel, clear_mean_texel)], clear_mean);
    if (texel == summit_light_texel) value = key_light_at(frame.summit);
    if (texel == lava_hue_texel) value = typical_lava_hue();
    irradiance = vec4(value, 1.0);
}
