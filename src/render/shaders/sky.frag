// The sky behind the ground: air, sun, moon, stars and clouds.
#include "render/shaders/daylight.glsl"
#include "render/shaders/half_size.glsl"
#include "render/shaders/cumulus.glsl"

in vec2 at;

layout(location = 0) out vec4 radiance;

const float disc_radius = 0.0047;  // rad, of sun and moon alike

// The discs are far dimmer than the real ones, which bloom would spread over the whole picture.
vec3 beyond_the_air(vec3 ray) {
    const float disc = ramp(frame.pixel_angle, -frame.pixel_angle, distance(ray, frame.key) - disc_radius);
    const vec2 chart = 260.0 * ray.xy / (1.0 + abs(ray.z));
    const vec3 draw = hash(floor(chart));
    const float miss = distance(fract(chart), 0.2 + 0.6 * draw.xy) / (130.0 * max(frame.pixel_angle, 1e-3));
    const float star =
        pow(draw.z, 160.0) * exp(-2.0 * miss * miss) * square(1e-3 / max(frame.pixel_angle, 1e-3));
    return (60.0 * disc * key_illuminance() + 0.35 * frame.night_light * star) *
           light_through(1e-3 * frame.eye.z, ray.z);
}

void main() {
    const vec3 ray = ray_through(at);
    const vec3 clear_mean = clear_sky_mean();
    vec3 light = textureLod(panorama, sky_coordinate(ray), 0.0).rgb + beyond_the_air(ray);

    const vec4 clouds = clouds_along(ray, clear_mean, dither(gl_FragCoord.xy, frame.chance.y));
    light = light * clouds.a + clouds.rgb;
    light = mix(veiled_sky(ray, clear_mean), light, ramp(0.0, 0.03, ray.z));

    const vec4 mist = surroundings_at(gl_FragCoord.xy, 3e5).veil;
    radiance = vec4(light * mist.a + mist.rgb,
                    thermal_power(frame.ambient - 45.0 * sqrt(saturate(ray.z)) * clouds.a));
}
