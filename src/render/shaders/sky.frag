// The sky behind the ground: air, sun, moon, stars and clouds.
#include "render/shaders/daylight.glsl"
#include "render/shaders/half_size.glsl"
#include "render/shaders/cumulus.glsl"

in vec2 at;

layout(location = 0) out vec4 radiance;

// The share of a pixel that the sun or the moon covers.
float key_disc(vec3 ray) {
    const float disc_radius = 0.0047;  // rad, of both alike
    return ramp(frame.pixel_angle, -frame.pixel_angle, distance(ray, frame.key) - disc_radius);
}

// From 0 to 1. Each cell of a chart of the sky holds one star, and most are too faint to see. A wider pixel
// spreads the same light.
float star_brightness(vec3 ray) {
    const float chart_radius = 260.0;                   // cells from the zenith to the horizon
    const float cells_per_radian = 0.5 * chart_radius;  // at the zenith
    const float margin = 0.2;                           // of a cell, so that its edge cuts no star
    const float least_width = 1e-3;                     // rad
    const float rarity = 160.0;                         // of bright stars, as an exponent
    const vec2 chart = chart_radius * ray.xy / (1.0 + abs(ray.z));
    const vec3 draw = hash(floor(chart));
    const float width = max(frame.pixel_angle, least_width);
    const float miss =
        distance(fract(chart), margin + (1.0 - 2.0 * margin) * draw.xy) / (cells_per_radian * width);
    return pow(draw.z, rarity) * exp(-2.0 * miss * miss) * square(least_width / width);
}

// The discs are far dimmer than the real ones, which bloom would spread over the whole picture.
vec3 beyond_the_air(vec3 ray) {
    const float disc_radiance = 60.0;  // cd/m² for each lux of the key light
    const float star_radiance = 0.35;  // cd/m² for each lux of the night's
    const float km_in_metre = 1e-3;
    return (disc_radiance * key_disc(ray) * key_illuminance() +
            star_radiance * frame.night_light * star_brightness(ray)) *
           light_through(km_in_metre * frame.eye.z, ray.z);
}

// In kelvin, as an infrared camera sees it. Cloud is as warm as the air.
float sky_temperature(vec3 ray, float past_clouds) {
    const float zenith_chill = 45.0;  // K
    return frame.ambient - zenith_chill * sqrt(saturate(ray.z)) * past_clouds;
}

void main() {
    const vec2 clear_of_horizon = vec2(0.0, 0.03);  // sines; lower clouds are smeared out
    const vec3 ray = ray_through(at);
    const vec3 clear_mean = clear_sky_mean();
    vec3 light = textureLod(panorama, sky_coordinate(ray), 0.0).rgb + beyond_the_air(ray);

    const vec4 clouds = clouds_along(ray, clear_mean, dither(gl_FragCoord.xy, frame.chance.y));
    light = light * clouds.a + clouds.rgb;
    light = mix(veiled_sky(ray, clear_mean), light, ramp(clear_of_horizon, ray.z));

    const vec4 mist = surroundings_at(gl_FragCoord.xy, sky_range).veil;
    radiance = vec4(light * mist.a + mist.rgb, thermal_power(sky_temperature(ray, clouds.a)));
}
