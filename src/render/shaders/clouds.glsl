// Where the clouds lie, their shadows and their light. cumulus.glsl gives them their shape.

const float cloud_albedo = 0.8;

// How deep the layer is, as a pure number that is 0 in a gap. `width` is what one sample stands for, in
// metres.
float cloud_depth(vec2 place, float width) {
    const float bank_period = 61000.0;  // m
    const float bank_turn = 0.6;        // rad
    const float puff_period = 9700.0;   // m
    const float puff_turn = 2.1;        // rad
    const float puff_warp = 900.0;      // m
    const float puff_weight = 0.3;
    const float billow_weight = 0.25;
    const float cover_weight = 0.62;
    const float even_cover = 0.52;  // the setting at which half of the noise is cloud
    const float depth_gain = 22.0;
    const vec2 first_clouds = vec2(0.0, 0.05);  // shares of the sky
    const vec4 banks = noise_at(place, bank_period, bank_turn, log2(width));
    const vec4 puffs = noise_at(place + puff_warp * banks.yz, puff_period, puff_turn, log2(width));
    const float shape = banks.x + puff_weight * puffs.x - billow_weight * puffs.w;
    return max(shape + cover_weight * (frame.clouds - even_cover), 0.0) * depth_gain *
           ramp(first_clouds, frame.clouds);
}

float cloud_shadow(vec3 place) {
    const float lowest_key = 0.12;  // sine
    const float blur = 60.0;        // m
    const float extinction = 1.6;   // for each unit of depth
    const float leak = 0.1;         // the share that passes a lone cloud however deep it is
    const float range = max(frame.cloud_height - place.z, 0.0) / max(frame.key.z, lowest_key);
    return mix(exp(-extinction * cloud_depth(place.xy + range * frame.key.xy, blur)), 1.0,
               leak * (1.0 - frame.clouds));
}

// In lux.
vec3 key_light_on_clouds() {
    const float km_in_metre = 1e-3;
    return key_illuminance() * light_through(km_in_metre * frame.cloud_height, frame.key.z);
}

// In 1/sr. Thin cloud shines towards the key light.
float silver_lining(vec3 direction, float depth) {
    const float strength = 0.35;
    const float asymmetry = 0.6;
    const float extinction = 0.6;  // for each unit of depth
    return strength * forward_phase(dot(direction, frame.key), asymmetry) * exp(-extinction * depth);
}

// The light that leaves the underside of cloud. `lit` is how much of the key light gets into it.
vec3 cloud_light(vec3 direction, vec3 sky_above, float depth, float lit) {
    const float backscatter = 0.3;  // for each unit of depth
    const float side_light = 0.12;  // the share of a level key light that its sides catch
    const float key_when_shaded = 0.3;
    const float sky_when_deep = 0.35;
    const float sky_through = 0.55;  // the further share that thin cloud passes
    const vec3 key = key_light_on_clouds();
    const float through = 1.0 / (1.0 + backscatter * depth);
    const float diffused = (side_light + saturate(frame.key.z)) * through / pi;
    return cloud_albedo * (key * (key_when_shaded + (1.0 - key_when_shaded) * lit) *
                               (diffused + silver_lining(direction, depth)) +
                           sky_above * (sky_when_deep + sky_through * through));
}
