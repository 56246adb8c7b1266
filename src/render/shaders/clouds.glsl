// One thin layer of cloud, which shows in the sky and shadows the ground.

const float cloud_albedo = 0.8;

// `width` is what one sample stands for, in metres.
float cloud_depth(vec2 place, float width) {
    const vec4 banks = noise_at(place, 61000.0, 0.6, log2(width));
    const vec4 puffs = noise_at(place + 900.0 * banks.yz, 9700.0, 2.1, log2(width));
    return max(banks.x + 0.3 * puffs.x - 0.25 * puffs.w + 0.62 * (frame.clouds - 0.52), 0.0) * 22.0 *
           ramp(0.0, 0.05, frame.clouds);
}

float cloud_shadow(vec3 place) {
    const float range = max(frame.cloud_height - place.z, 0.0) / max(frame.key.z, 0.12);
    return mix(exp(-1.6 * cloud_depth(place.xy + range * frame.key.xy, 60.0)), 1.0,
               0.1 * (1.0 - frame.clouds));
}

// The light that leaves the underside of cloud. `lit` is how much of the key light gets into it.
vec3 cloud_light(vec3 direction, vec3 sky_above, float depth, float lit) {
    const vec3 key = key_illuminance() * light_through(1e-3 * frame.cloud_height, frame.key.z);
    const float through = 1.0 / (1.0 + 0.3 * depth);
    const float diffused = (0.12 + saturate(frame.key.z)) * through / pi;
    const float edge = 0.35 * forward_phase(dot(direction, frame.key), 0.6) * exp(-0.6 * depth);
    return cloud_albedo * (key * (0.3 + 0.7 * lit) * (diffused + edge) + sky_above * (0.35 + 0.55 * through));
}
