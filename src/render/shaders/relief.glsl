// The shape of the ground at the size of a pixel, from the relief that material.frag left around it.

uniform sampler2D position;
uniform sampler2D relief;
uniform sampler2D lie;

vec4 relief_at(ivec2 pixel) {
    return texelFetch(relief, clamp(pixel, ivec2(0), ivec2(frame.size) - 1), 0);
}

// To the nearer of two opposite neighbours, since the other may lie across a silhouette or off the picture.
vec3 step_to_neighbour(ivec2 pixel, ivec2 aside, vec3 here) {
    const float ahead_favour = 2.0;  // on the squares of the lengths, so that near ties all go one way
    const vec3 ahead = relief_at(pixel + aside).xyz - here;
    const vec3 behind = here - relief_at(pixel - aside).xyz;
    const vec2 lengths = vec2(dot(ahead.xy, ahead.xy), dot(behind.xy, behind.xy));
    return lengths.y == 0.0 || (lengths.x > 0.0 && lengths.x < ahead_favour * lengths.y) ? ahead : behind;
}

vec3 normal_at(ivec2 pixel, vec3 here, vec2 tilt) {
    const float per_steepest_slope = 0.3;
    const vec3 across =
        cross(step_to_neighbour(pixel, ivec2(1, 0), here), step_to_neighbour(pixel, ivec2(0, 1), here));
    const vec2 bumps = across.xy * (across.z < 0.0 ? -1.0 : 1.0) /
                       max(abs(across.z), per_steepest_slope * length(across.xy) + 1e-20);
    return normalize(vec3(bumps - tilt, 1.0));
}

// The relief at the pixel that shows a place.
vec3 relief_seen_at(vec3 place) {
    const vec4 clip = frame.clip_from_sight * vec4(sight_to(place), 1.0);
    return relief_at(ivec2((0.5 + 0.5 * clip.xy / max(clip.w, 1e-3)) * frame.size)).xyz;
}

// How much of the light passes over the relief at `there`, which was sought `reach` metres towards it. The
// pixel may show some other place, which casts no shadow. `climb` is the light's slope over the ground's.
float light_past_relief(vec3 there, vec2 bearing, float reach, float climb) {
    const float nearest = 0.3;                // of `reach`
    const float furthest = 2.5;               // likewise
    const vec2 penumbra = vec2(0.06, -0.06);  // slope above the light's
    const float along = dot(there.xy, bearing);
    const bool on_the_way = along > nearest * reach && length(there.xy) < furthest * reach;
    return on_the_way ? ramp(penumbra, there.z / along - climb) : 1.0;
}

// The shadows of blocks, lobes and trees, which are too small for the traced height field. `first` is the
// shortest step, in metres.
float small_shadows(vec3 place, vec3 here, vec2 tilt, float first, int steps, float chance) {
    const float least_level = 0.05;  // cosine of the light's elevation
    const float last_over_first = 24.0;
    const vec2 bearing = normalize(frame.key.xy + 1e-6);
    const float climb = frame.key.z / max(length(frame.key.xy), least_level) - dot(tilt, bearing);
    const float growth = pow(last_over_first, 1.0 / float(steps));
    float reach = first * pow(growth, chance);
    float clear = 1.0;
    for (int i = 0; i < steps; ++i, reach *= growth) {
        const vec3 there = relief_seen_at(place + reach * vec3(bearing, dot(tilt, bearing))) - here;
        clear = min(clear, light_past_relief(there, bearing, reach, climb));
    }
    return clear;
}

// How much of the sky those same things leave, from samples on a spiral around the pixel.
float small_openness(ivec2 pixel, vec3 here, float chance) {
    const int samples = 4;
    const float first_reach = 0.004;  // of the picture's height
    const float growth = 1.9;         // from each sample to the next
    const float scrambling = 7.0;     // so that a sample's reach does not follow its bearing
    const float foreshortening = 0.6;
    const float sky_per_sine = 0.36;
    const float most_hidden = 2.2;  // sum of sines
    float hidden = 0.0;
    for (int i = 0; i < samples; ++i) {
        const float turn = 2.0 * pi * (chance + (1.0 / float(samples)) * float(i));
        const float reach = frame.size.y * first_reach * pow(growth, float(i) + fract(scrambling * chance));
        const ivec2 aside = ivec2(reach * vec2(cos(turn), foreshortening * sin(turn)));
        const vec3 there = relief_at(pixel + aside).xyz - here;
        hidden += saturate(there.z / (length(there) + 1e-6));
    }
    return 1.0 - sky_per_sine * min(hidden, most_hidden);
}
