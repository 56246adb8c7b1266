// Rivers, lakes and the sea at a place, and the ripples that ride on them.

uniform sampler2D water;  // see water_fields.comp
uniform sampler2D current;

struct Water {
    float depth;    // m; negative on dry ground
    float at_sea;   // 1 in the sea
    float murk;     // from 0 to 1
    float fall;     // slope of the surface
    vec2 velocity;  // m/s
};

// `bed` is the height of the ground with all its relief, so that a shore follows every stone.
Water water_at(vec2 place, float bed) {
    const vec2 coordinate = land_coordinate(place);
    const vec4 fields = spline(water, coordinate * frame.land_size, vec2(0.0)).value;
    const float per_weight = 1.0 / max(fields.y, 1e-9);
    const vec4 moving = textureLod(current, coordinate, 0.0) / (textureLod(water, coordinate, 0.0).y + 2e-4);
    // A steep stream's level says little about a place between its cells, so there its depth is trusted.
    const float under_level = min(fields.z * per_weight - bed, 4.0 * fields.x);
    const float river =
        mix(under_level,
            clamp(0.6 * fields.x - 0.04, under_level, under_level + 0.1 + 0.7 * moving.x * frame.land_texel),
            ramp(0.01, 0.06, moving.x)) -
        0.03;
    const float sea = water_level_at(place) - bed;
    const float at_sea = ramp(-0.1, 0.3, sea - max(river, 0.0));
    return Water(max(max(river, sea), -1.0), at_sea, fields.w * per_weight * (1.0 - at_sea), moving.x,
                 moving.zw);
}

// Noise that drifts with the current, and is drawn out along it. Two copies take turns, so neither shears
// far.
vec4 drifting_noise(vec2 place, vec2 velocity, float period, float detail) {
    const float renewal = 1.6;  // s
    vec4 sum = vec4(0.0);
    for (int i = 0; i < 4; ++i) {
        const float phase = fract(frame.seconds / renewal + 0.5 * float(i & 1) + 0.25);
        const vec2 moved = velocity * (renewal * (phase - 0.5) + 0.004 * period * float(i >> 1));
        sum += (1.0 - abs(2.0 * phase - 1.0)) *
               noise_at(place - moved + 0.37 * period * float(i & 1), period, 0.7, detail);
    }
    return 0.62 * sum;
}
