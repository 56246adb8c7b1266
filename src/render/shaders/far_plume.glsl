// A vent's gas goes on downwind from where its simulated plume ends. It bends over, widens and thins as a
// buoyant plume does, and carries on the same flux of smoke.
#include "render/shaders/billows.glsl"
#include "render/shaders/cloud_march.glsl"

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
    const float half_width = 0.9;  // heights, at the foot
    const float upwind = 0.3;      // heights
    const float lowest = 0.3;      // heights
    const float radii_held = 1.6;  // to either side, for its billows and meanders
    const float spread = radii_held * far_plume_widening;
    const vec3 from = in_far_plume(frame.eye - frame.plume_foot.xyz);
    const vec3 way = in_far_plume(ray) + 1e-12;
    vec2 span = span_in_box(from, 1.0 / way, vec3(-upwind, -far_plume_length, lowest),
                            vec3(far_plume_length, far_plume_length, 2.0 * far_plume_ceiling));
    for (float side = -1.0; side < 2.0; side += 2.0) {
        const float outward = side * way.y - spread * way.x;
        const float crossing = (half_width + spread * from.x - side * from.y) / outward;
        span = outward > 0.0 ? vec2(span.x, min(span.y, crossing)) : vec2(max(span.x, crossing), span.y);
    }
    const float first = clamp(span.x, 0.0, range);
    return vec2(first, clamp(span.y, first, range));
}

// A point of the plume's axis, in heights of the simulated plume.
struct FarPlumeAxis {
    float downwind;
    float risen;
    float radius;
};

// The axis leaves the vent at the plume's lean, and levels off. This is about its nearest point.
FarPlumeAxis far_plume_axis(vec3 own) {
    const float vent_radius = 0.05;  // heights
    const float lean = length(frame.plume_lean);
    const float downwind = max(mix(own.x, own.z * lean, 1.0 / (1.0 + lean * lean + square(own.x))), 0.0);
    const float risen = far_plume_ceiling * (1.0 - exp(-downwind / (lean * far_plume_ceiling)));
    return FarPlumeAxis(downwind, risen,
                        vent_radius + far_plume_girth * risen + far_plume_widening * downwind);
}

// In radii. The plume flattens downwind, and meanders once it is clear of the vent.
vec3 off_far_plume_axis(vec3 own, FarPlumeAxis axis, vec3 meander) {
    const float flattening = 0.1;     // for each height downwind
    const float meander_reach = 2.4;  // radii
    const float straight_rise = 0.6;  // heights
    return (own - vec3(axis.downwind, 0.0, axis.risen)) / axis.radius *
               vec3(1.0, 1.0, 1.0 + flattening * axis.downwind) +
           meander_reach * meander * saturate(axis.risen - straight_rise);
}

// 1 inside its lumpy outline and 0 outside.
float far_plume_body(vec3 off_axis, float billow, float swelling) {
    const vec2 inside = vec2(1.05, 0.55);  // radii
    const float billow_reach = 2.2;        // radii
    const float swelling_reach = 1.6;      // radii
    return ramp(inside, length(off_axis) - billow_reach * billow - swelling_reach * swelling);
}

// The share of the smoke that is drawn. It comes in as the simulated plume fades, and goes out before its own
// end.
float far_plume_share(FarPlumeAxis axis) {
    const float fading = 5.0;                // heights in which the droplets in it evaporate
    const float lasting = 0.3;               // the share of the smoke that does not
    const vec2 taken_over = vec2(0.4, 1.0);  // heights risen
    const vec2 short_of_end = vec2(1.0, 0.3) * far_plume_length;
    return mix(lasting, 1.0, exp(-axis.downwind / fading)) * ramp(taken_over, axis.risen) *
           ramp(short_of_end, axis.downwind);
}

struct FarPlumeGas {
    float extinction;  // 1/m
    float sunward;     // radii towards its sunlit side
};

FarPlumeGas far_plume_at(vec3 place) {
    const float rise_speed = 3.0;      // m/s, which with the lean gives the wind
    const float meander_period = 9.0;  // heights
    const float billow_period = 2.3;   // heights
    const float billow_relief = 3.0;   // radii by which billows stand out into the light
    const float height = frame.plume_foot.w;
    const vec3 puff = place - frame.seconds * vec3(frame.plume_lean, 0.0) * rise_speed;
    const vec4 meander = billows_at(puff, meander_period * height);
    const float billow = billows_at(puff, billow_period * height).x;
    const vec3 own = in_far_plume(place - frame.plume_foot.xyz);
    const FarPlumeAxis axis = far_plume_axis(own);
    const vec3 off_axis = off_far_plume_axis(own, axis, meander.yzw);
    const float smoke =
        far_plume_body(off_axis, billow, meander.x) * far_plume_share(axis) * frame.plume_smoke;
    return FarPlumeGas(smoke / (pi * square(axis.radius * height)),
                       dot(off_axis, height * in_far_plume(frame.key)) + billow_relief * billow);
}

// The radiance that the key light gives its sunlit side, if that is white.
vec3 far_plume_key_light(vec3 ray, float altitude) {
    const float overcast_loss = 0.8;
    const float even_scattering = 0.09;  // 1/sr
    const float forward_share = 0.6;
    const float asymmetry = 0.5;
    return key_light_at(altitude) * (1.0 - overcast_loss * frame.clouds) *
           (even_scattering + forward_share * forward_phase(dot(ray, frame.key), asymmetry));
}

// The same with its own shadow, the sky, and the lava between the place and the vent.
vec3 far_plume_light(vec3 place, float sunward, vec3 key, vec3 sky) {
    const vec2 sunlit = vec2(-0.9, 1.1);  // radii
    const float key_in_shade = 0.25;
    const float sky_in_shade = 0.7;
    const float ground_seen = 3.0;  // m across for each metre of height
    const float lava_gain = 1.2;
    const float lit = ramp(sunlit, sunward);
    const float above = place.z - frame.plume_foot.z;
    const float lava = traced_at(mix(place.xy, frame.plume_foot.xy, 0.5), ground_seen * above).y;
    return key * mix(key_in_shade, 1.0, lit) + sky * mix(sky_in_shade, 1.0, lit) +
           lava_gain * lava * lava_hue();
}

// The radiance that it adds along a ray, and the share that passes.
vec4 far_plume_along(vec3 ray, float range, float chance) {
    const float full_steps = 18.0;
    const vec3 droplet_albedo = vec3(0.8, 0.8, 0.79);
    const vec3 ash_albedo = vec3(0.3, 0.27, 0.24);
    const float open_sky = 0.75;
    const vec3 albedo = mix(droplet_albedo, ash_albedo, sqrt(frame.plume_ash));
    const int steps = frame.plume_smoke > 0.0 ? cloud_steps(full_steps) : 0;
    const vec2 span = span_in_far_plume(ray, range);
    const float altitude = frame.plume_foot.z + frame.plume_foot.w;
    const vec3 key = far_plume_key_light(ray, altitude);
    const vec3 sky = open_sky * sky_irradiance(vec3(0.0, 0.0, 1.0)) / pi;
    vec4 sum = no_cloud;
    for (int i = 0; i < steps; ++i) {
        const float along = (float(i) + chance) / float(steps);
        const vec3 place = frame.eye + ray * mix(span.x, span.y, along);
        const FarPlumeGas gas = far_plume_at(place);
        const float passed = exp(-gas.extinction * (span.y - span.x) / float(steps));
        sum = with_cloud_step(sum, albedo * far_plume_light(place, gas.sunward, key, sky), passed);
    }
    return cloud_through_air(sum, ray, clear_sky_mean(), altitude, 0.5 * (span.x + span.y));
}
