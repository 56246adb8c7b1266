// The layer of clouds.glsl as the eye sees it: each cloud has a flat base, and towers the higher the deeper
// it is.
#include "render/shaders/billows.glsl"

const float cumulus_height = 900.0;  // m from the base to the highest top

// From 0 to 1. `rise` is the share of the layer's height, and `depth` that of its whole column.
float cumulus_density(float depth, float rise, float billow) {
    const float half_grown = 3.0;  // the depth at which a cloud is half as high as it can be
    const float lumpiness = 1.3;
    const float softness = 0.22;
    const float top = depth / (depth + half_grown);
    return square(saturate((top - rise + lumpiness * (billow - 0.04) * saturate(3.0 * depth)) / softness)) *
           ramp(-0.02, 0.1, rise + 0.3 * billow);
}

// In metres along a ray from the eye, to the base of the layer or that much higher.
float range_to_clouds(vec3 ray, float higher) {
    const float least_height = 800.0;  // m over the eye
    const float height = max(frame.cloud_height - frame.eye.z, least_height) + higher;
    return 1e3 * path_length(air_depth - 1e-3 * height, max(ray.z, 0.0), false);
}

// The light that the clouds add along a ray, and the share of the sky behind them that passes.
vec4 clouds_along(vec3 ray, vec3 clear_mean, float chance) {
    const float extinction = 0.009;      // 1/m
    const float billow_period = 2600.0;  // m
    const float towards_key = 220.0;     // m, where a cloud's own shadow is looked for
    const float full_steps = 40.0;
    const int steps = max(int(full_steps * pow(frame.effort, 3.0)), 1);
    const vec2 ranges = vec2(range_to_clouds(ray, 0.0), range_to_clouds(ray, cumulus_height));
    const float width = 90.0 + ranges.x * frame.pixel_angle / sqrt(max(ray.z, 0.02));
    const vec3 key = key_illuminance() * light_through(1e-3 * frame.cloud_height, frame.key.z);
    const vec3 sunlit_side = cloud_albedo * key * (1.0 - square(frame.clouds)) *
                             (0.11 + 0.3 * forward_phase(dot(ray, frame.key), 0.55));
    const vec3 base = cloud_light(ray, clear_mean, 0.0, 0.5);
    const vec3 deep_base = cloud_light(ray, clear_mean, 9.0, 0.25);

    vec4 sum = vec4(0.0, 0.0, 0.0, 1.0);
    for (int i = 0; i < steps; ++i) {
        // Steps crowd towards the base, where most of the cloud is.
        const float along = (float(i) + mix(0.3, chance, ramp(0.5, 0.9, frame.effort))) / float(steps);
        const float rise = along * along;
        const float step_length = (ranges.y - ranges.x) * float(2 * i + 1) / float(steps * steps);
        const vec3 place = vec3(frame.eye.xy + mix(ranges.x, ranges.y, rise) * ray.xy, rise * cumulus_height);
        const vec3 beside = place + towards_key * frame.key;
        const float depth = cloud_depth(place.xy, width);
        const float billow = billows_at(place, billow_period).x;
        const float density = cumulus_density(depth, rise, billow);
        const float shaded = cumulus_density(cloud_depth(beside.xy, width + 20.0), beside.z / cumulus_height,
                                             billows_at(beside, billow_period).x);
        const float buried = depth * saturate(1.0 - 2.0 * rise) * exp(4.0 * billow);
        const vec3 light =
            mix(base, deep_base, buried / (buried + 1.5)) + sunlit_side * exp(-2.5 * shaded - 0.35 * buried);
        const float passed = exp(-extinction * density * step_length);
        sum = vec4(sum.rgb + sum.a * (1.0 - passed) * light, sum.a * passed);
    }
    const vec3 clear = clearness_to(frame.cloud_height, ranges.x);
    return vec4(mix((1.0 - sum.a) * veiled_sky(ray, clear_mean), sum.rgb, clear), sum.a);
}
