// The sky behind the ground: air, sun, moon, stars and clouds.
#include "render/shaders/daylight.glsl"
#include "render/shaders/half_size.glsl"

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

    const float range = 1e3 * path_length(air_depth - 1e-3 * max(frame.cloud_height - frame.eye.z, 800.0),
                                          max(ray.z, 0.0), false);
    const vec2 place = frame.eye.xy + range * ray.xy;
    const float width = range * frame.pixel_angle / sqrt(max(ray.z, 0.02));
    const float depth = cloud_depth(place, width);
    const float lit =
        saturate(0.6 + 0.55 * (depth - cloud_depth(place + 260.0 * frame.key.xy, width + 20.0)));
    const vec3 cloud = mix(veiled_sky(ray, clear_mean), cloud_light(ray, clear_mean, depth, lit),
                           clearness_to(frame.cloud_height, range));
    light = mix(cloud, light, exp(-depth * (0.4 + depth)));
    light = mix(veiled_sky(ray, clear_mean), light, ramp(0.0, 0.03, ray.z));

    const vec4 mist = surroundings_at(gl_FragCoord.xy, 3e5).veil;
    radiance = vec4(light * mist.a + mist.rgb,
                    thermal_power(frame.ambient - 45.0 * sqrt(saturate(ray.z)) * exp(-depth)));
}
