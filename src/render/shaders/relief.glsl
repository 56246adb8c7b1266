// The shape of the ground at the size of a pixel, from the relief that material.frag left around it.

uniform sampler2D position;
uniform sampler2D relief;
uniform sampler2D lie;

vec4 relief_at(ivec2 pixel) {
    return texelFetch(relief, clamp(pixel, ivec2(0), ivec2(frame.size) - 1), 0);
}

// To the nearer of two opposite neighbours, since the other may lie across a silhouette or off the picture.
vec3 step_to_neighbour(ivec2 pixel, ivec2 aside, vec3 here) {
    const vec3 ahead = relief_at(pixel + aside).xyz - here;
    const vec3 behind = here - relief_at(pixel - aside).xyz;
    const vec2 lengths = vec2(dot(ahead.xy, ahead.xy), dot(behind.xy, behind.xy));
    return lengths.y == 0.0 || (lengths.x > 0.0 && lengths.x < 2.0 * lengths.y) ? ahead : behind;
}

vec3 normal_at(ivec2 pixel, vec3 here, vec2 tilt) {
    const vec3 across =
        cross(step_to_neighbour(pixel, ivec2(1, 0), here), step_to_neighbour(pixel, ivec2(0, 1), here));
    const vec2 bumps =
        across.xy * (across.z < 0.0 ? -1.0 : 1.0) / max(abs(across.z), 0.3 * length(across.xy) + 1e-20);
    return normalize(vec3(bumps - tilt, 1.0));
}

// The shadows of blocks, lobes and trees, which are too small for the traced height field.
float small_shadows(vec3 place, vec3 here, vec2 tilt, float first, int steps, float chance) {
    const vec2 bearing = normalize(frame.key.xy + 1e-6);
    const float climb = frame.key.z / max(length(frame.key.xy), 0.05) - dot(tilt, bearing);
    const float growth = pow(24.0, 1.0 / float(steps));
    float reach = first * pow(growth, chance);
    float clear = 1.0;
    for (int i = 0; i < steps; ++i, reach *= growth) {
        const vec4 clip =
            frame.clip_from_sight * vec4(sight_to(place + reach * vec3(bearing, dot(tilt, bearing))), 1.0);
        const vec3 there =
            relief_at(ivec2((0.5 + 0.5 * clip.xy / max(clip.w, 1e-3)) * frame.size)).xyz - here;
        const float along = dot(there.xy, bearing);
        const bool on_the_way = along > 0.3 * reach && length(there.xy) < 2.5 * reach;
        clear = min(clear, on_the_way ? ramp(0.06, -0.06, there.z / along - climb) : 1.0);
    }
    return clear;
}

// How much of the sky those same things leave.
float small_openness(ivec2 pixel, vec3 here, float chance) {
    float hidden = 0.0;
    for (int i = 0; i < 4; ++i) {
        const float turn = 2.0 * pi * (chance + 0.25 * float(i));
        const float reach = frame.size.y * 0.004 * pow(1.9, float(i) + fract(7.0 * chance));
        const vec3 there = relief_at(pixel + ivec2(reach * vec2(cos(turn), 0.6 * sin(turn)))).xyz - here;
        hidden += saturate(there.z / (length(there) + 1e-6));
    }
    return 1.0 - 0.36 * min(hidden, 2.2);
}
