// A vent's gas goes on downwind from where its simulated plume ends. It bends over, widens and thins as a
// buoyant plume does, and carries on the same flux of smoke.
#include "render/shaders/billows.glsl"

const float far_plume_length = 30.0;    // heights of the simulated plume
const float far_plume_ceiling = 2.4;    // likewise, at which it levels off
const float far_plume_widening = 0.07;  // m of radius for each metre downwind
const float far_plume_girth = 0.24;     // the same for each metre that it has risen

// Downwind, across the wind and up, in heights of the simulated plume.
vec3 in_far_plume(vec3 offset) {
    const vec2 downwind = normalize(frame.plume_lean);
    return vec3(dot(offset.xy, downwind), offset.y * downwind.x - offset.x * downwind.y, offset.z) /
           frame.plume_foot.w;
}

// The ranges at which a ray enters and leaves the wedge that holds it, short of `range`.
vec2 span_in_far_plume(vec3 ray, float range) {
    const float half_width = 0.9;  // at the foot
    const float spread = 1.6 * far_plume_widening;
    const vec3 from = in_far_plume(frame.eye - frame.plume_foot.xyz);
    const vec3 way = in_far_plume(ray) + 1e-12;
    vec2 span = span_in_box(from, 1.0 / way, vec3(-0.3, -far_plume_length, 0.3),
                            vec3(far_plume_length, far_plume_length, 2.0 * far_plume_ceiling));
    for (float side = -1.0; side < 2.0; side += 2.0) {
        const float outward = side * way.y - spread * way.x;
        const float crossing = (half_width + spread * from.x - side * from.y) / outward;
        span = outward > 0.0 ? vec2(span.x, min(span.y, crossing)) : vec2(max(span.x, crossing), span.y);
    }
    const float first = clamp(span.x, 0.0, range);
    return vec2(first, clamp(span.y, first, range));
}

// Its extinction in 1/m, and how far a place lies towards its sunlit side, in radii.
vec2 far_plume_at(vec3 place) {
    const float fading = 5.0;   // heights in which the droplets in it evaporate
    const float lasting = 0.3;  // the share of the smoke that does not
    const float height = frame.plume_foot.w;
    const vec3 puff = place - frame.seconds * vec3(frame.plume_lean, 0.0) * 3.0;
    const vec4 meander = billows_at(puff, 9.0 * height);
    const vec4 billow = billows_at(puff, 2.3 * height);
    const vec3 own = in_far_plume(place - frame.plume_foot.xyz);
    const float lean = length(frame.plume_lean);
    // The axis leaves the vent at the plume's lean, and levels off. This is its nearest point.
    const float downwind = max(mix(own.x, own.z * lean, 1.0 / (1.0 + lean * lean + square(own.x))), 0.0);
    const float risen = far_plume_ceiling * (1.0 - exp(-downwind / (lean * far_plume_ceiling)));
    const float radius = 0.05 + far_plume_girth * risen + far_plume_widening * downwind;
    const vec3 off_axis = (own - vec3(downwind, 0.0, risen)) / radius * vec3(1.0, 1.0, 1.0 + 0.1 * downwind) +
                          2.4 * meander.yzw * saturate(risen - 0.6);
    const float body = ramp(1.05, 0.55, length(off_axis) - 2.2 * billow.x - 1.6 * meander.x);
    const float left = mix(lasting, 1.0, exp(-downwind / fading)) * ramp(0.4, 1.0, risen) *
                       ramp(far_plume_length, 0.3 * far_plume_length, downwind);
    return vec2(body * left * frame.plume_smoke / (pi * square(radius * height)),
                dot(off_axis, height * in_far_plume(frame.key)) + 3.0 * billow.x);
}

// The radiance that it adds along a ray, and the share that passes.
vec4 far_plume_along(vec3 ray, float range, float chance) {
    const float full_steps = 18.0;
    const vec3 albedo = mix(vec3(0.8, 0.8, 0.79), vec3(0.3, 0.27, 0.24), sqrt(frame.plume_ash));
    const int steps = frame.plume_smoke > 0.0 ? max(int(full_steps * pow(frame.effort, 3.0)), 1) : 0;
    const vec2 span = span_in_far_plume(ray, range);
    const vec3 key = key_light_at(frame.plume_foot.z + frame.plume_foot.w) * (1.0 - 0.8 * frame.clouds) *
                     (0.09 + 0.6 * forward_phase(dot(ray, frame.key), 0.5));
    const vec3 ambient = 0.75 * sky_irradiance(vec3(0.0, 0.0, 1.0)) / pi;
    vec4 sum = vec4(0.0, 0.0, 0.0, 1.0);
    for (int i = 0; i < steps; ++i) {
        const float along = (float(i) + chance) / float(steps);
        const vec3 place = frame.eye + ray * mix(span.x, span.y, along);
        const vec2 gas = far_plume_at(place);
        const float lit = ramp(-0.9, 1.1, gas.y);
        const float above = place.z - frame.plume_foot.z;
        const float lava = traced_at(mix(place.xy, frame.plume_foot.xy, 0.5), 3.0 * above).y;
        const vec3 light =
            albedo * (key * mix(0.25, 1.0, lit) + ambient * mix(0.7, 1.0, lit) + 1.2 * lava * lava_hue());
        const float passed = exp(-gas.x * (span.y - span.x) / float(steps));
        sum = vec4(sum.rgb + sum.a * (1.0 - passed) * light, sum.a * passed);
    }
    const vec3 clear = clearness_to(frame.plume_foot.z + frame.plume_foot.w, 0.5 * (span.x + span.y));
    return vec4(mix((1.0 - sum.a) * veiled_sky(ray, clear_sky_mean()), sum.rgb, clear), sum.a);
}
