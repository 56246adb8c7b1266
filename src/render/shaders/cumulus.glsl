// The layer of clouds.glsl as the eye sees it: each cloud has a flat base, and towers the higher the deeper
// it is.
#include "render/shaders/billows.glsl"
#include "render/shaders/cloud_march.glsl"

const float cumulus_height = 900.0;  // m from the base to the highest top

// From 0 to 1. `rise` is the share of the layer's height, and `depth` that of its whole column.
float cumulus_density(float depth, float rise, float billow) {
    const float half_grown = 3.0;  // the depth at which a cloud is half as high as it can be
    const float lumpiness = 1.3;
    const float softness = 0.22;
    const float erosion = 0.04;               // of the billows, so that more of them cut in than stand out
    const float lump_onset = 3.0;             // for each unit of depth, so that a gap has no lumps
    const vec2 over_base = vec2(-0.02, 0.1);  // shares of the layer's height
    const float base_lumpiness = 0.3;
    const float top = depth / (depth + half_grown);
    const float lumps = lumpiness * (billow - erosion) * saturate(lump_onset * depth);
    return square(saturate((top - rise + lumps) / softness)) *
           ramp(over_base, rise + base_lumpiness * billow);
}

// In metres along a ray from the eye, to the base of the layer or that much higher.
float range_to_clouds(vec3 ray, float higher) {
    const float least_height = 800.0;  // m over the eye
    const float metres_in_km = 1e3;
    const float km_in_metre = 1e-3;
    const float height = max(frame.cloud_height - frame.eye.z, least_height) + higher;
    return metres_in_km * path_length(air_depth - km_in_metre * height, max(ray.z, 0.0), false);
}

// In metres. Near the horizon a pixel covers a long strip of the layer.
float cumulus_sample_width(vec3 ray, float range) {
    const float least_width = 90.0;  // m
    const float lowest_ray = 0.02;   // sine
    return least_width + range * frame.pixel_angle / sqrt(max(ray.z, lowest_ray));
}

// The radiances that are the same all along a ray.
struct CumulusLight {
    vec3 sunlit_side;
    vec3 thin_base;
    vec3 deep_base;
};

CumulusLight cumulus_light(vec3 ray, vec3 clear_mean) {
    const float even_scattering = 0.11;  // 1/sr
    const float forward_share = 0.3;
    const float asymmetry = 0.55;
    const float deep = 9.0;  // as cloud_depth gives it
    const float thin_lit = 0.5;
    const float deep_lit = 0.25;
    const float phase = even_scattering + forward_share * forward_phase(dot(ray, frame.key), asymmetry);
    return CumulusLight(cloud_albedo * key_light_on_clouds() * (1.0 - square(frame.clouds)) * phase,
                        cloud_light(ray, clear_mean, 0.0, thin_lit),
                        cloud_light(ray, clear_mean, deep, deep_lit));
}

float cumulus_billow(vec3 place) {
    const float period = 2600.0;  // m
    return billows_at(place, period).x;
}

// The density a little way towards the key light, which stands for a cloud's own shadow.
float cumulus_shade(vec3 place, float width) {
    const float towards_key = 220.0;  // m
    const float blur = 20.0;          // m
    const vec3 beside = place + towards_key * frame.key;
    return cumulus_density(cloud_depth(beside.xy, width + blur), beside.z / cumulus_height,
                           cumulus_billow(beside));
}

// The depth of cloud over a place in the layer's lower half.
float cumulus_overhead(float depth, float rise, float billow) {
    const float mottling = 4.0;
    return depth * saturate(1.0 - 2.0 * rise) * exp(mottling * billow);
}

vec3 cumulus_radiance(CumulusLight light, float shade, float overhead) {
    const float half_dark = 1.5;             // the depth overhead at which a base is halfway to a deep one
    const float shade_extinction = 2.5;      // for each unit of density
    const float overhead_extinction = 0.35;  // for each unit of depth
    return mix(light.thin_base, light.deep_base, overhead / (overhead + half_dark)) +
           light.sunlit_side * exp(-shade_extinction * shade - overhead_extinction * overhead);
}

// Where a step is sampled, from 0 to 1. Few steps are not left to chance, which would show as noise.
float cumulus_jitter(float chance) {
    const float fixed_share = 0.3;
    const vec2 enough_effort = vec2(0.5, 0.9);
    return mix(fixed_share, chance, ramp(enough_effort, frame.effort));
}

// The light that the clouds add along a ray, and the share of the sky behind them that passes.
vec4 clouds_along(vec3 ray, vec3 clear_mean, float chance) {
    const float extinction = 0.009;  // 1/m
    const float full_steps = 40.0;
    const int steps = cloud_steps(full_steps);
    const float to_base = range_to_clouds(ray, 0.0);
    const float to_top = range_to_clouds(ray, cumulus_height);
    const float width = cumulus_sample_width(ray, to_base);
    const CumulusLight light = cumulus_light(ray, clear_mean);

    vec4 sum = no_cloud;
    for (int i = 0; i < steps; ++i) {
        // Steps crowd towards the base, where most of the cloud is.
        const float rise = square((float(i) + cumulus_jitter(chance)) / float(steps));
        const float step_length = (to_top - to_base) * float(2 * i + 1) / float(steps * steps);
        const vec3 place = vec3(frame.eye.xy + mix(to_base, to_top, rise) * ray.xy, rise * cumulus_height);
        const float depth = cloud_depth(place.xy, width);
        const float billow = cumulus_billow(place);
        const float density = cumulus_density(depth, rise, billow);
        const vec3 shown =
            cumulus_radiance(light, cumulus_shade(place, width), cumulus_overhead(depth, rise, billow));
        sum = with_cloud_step(sum, shown, exp(-extinction * density * step_length));
    }
    return cloud_through_air(sum, ray, clear_mean, frame.cloud_height, to_base);
}
