// Rivers, lakes and the sea at a place, and the ripples that ride on them.

uniform sampler2D water;  // see water_fields.comp
uniform sampler2D current;

// Without them, their textures have only the 3 x 3 texels that a spline needs.
bool has_rivers() {
    return textureSize(water, 0).x > 3;
}

struct Water {
    float depth;    // m; negative on dry ground
    float at_sea;   // 1 in the sea
    float murk;     // from 0 to 1
    float fall;     // slope of the surface
    vec2 velocity;  // m/s
};

// A steep stream's level says little about a place between its cells, so there its depth is trusted.
// `simulated` is the depth that the solver has, and `level` the height of its surface.
float river_depth(float simulated, float level, float bed, float fall) {
    const float most_over_simulated = 4.0;  // times
    const float stream_share = 0.6;         // of the simulated depth
    const float stream_film = 0.04;         // m of that share which is not drawn
    const float least_leeway = 0.1;         // m by which a stream may stand over its level
    const float leeway_in_drops = 0.7;      // and more, in drops of the surface across a texel
    const vec2 steep_falls = vec2(0.01, 0.06);
    const float unseen_film = 0.03;  // m
    const float under_level = min(level - bed, most_over_simulated * simulated);
    const float in_stream = clamp(stream_share * simulated - stream_film, under_level,
                                  under_level + least_leeway + leeway_in_drops * fall * frame.land_texel);
    return mix(under_level, in_stream, ramp(steep_falls, fall)) - unseen_film;
}

// `bed` is the height of the ground with all its relief, so that a shore follows every stone.
Water water_at(vec2 place, float bed) {
    const float least_weight = 1e-9;
    const float stilling_weight = 2e-4;        // under this the current fades out
    const vec2 river_mouth = vec2(-0.1, 0.3);  // m by which the sea is the deeper
    const float driest = -1.0;                 // m
    const vec2 coordinate = land_coordinate(place);
    const vec4 fields = spline(water, coordinate * frame.land_size, vec2(0.0)).value;
    const float simulated_depth = fields.x;
    const float per_weight = 1.0 / max(fields.y, least_weight);
    const float level = fields.z * per_weight;
    const float murk = fields.w * per_weight;
    const vec4 moving =
        textureLod(current, coordinate, 0.0) / (textureLod(water, coordinate, 0.0).y + stilling_weight);
    const float fall = moving.x;
    const vec2 velocity = moving.zw;

    const float river = river_depth(simulated_depth, level, bed, fall);
    const float sea = water_level_at(place) - bed;
    const float at_sea = ramp(river_mouth, sea - max(river, 0.0));
    return Water(max(max(river, sea), driest), at_sea, murk * (1.0 - at_sea), fall, velocity);
}

// Noise that drifts with the current, and is drawn out along it. Two copies take turns, so neither shears
// far. Each is read twice, a little apart along the current.
vec4 drifting_noise(vec2 place, vec2 velocity, float period, float detail) {
    const float renewal = 1.6;       // s
    const float first_phase = 0.25;  // at time 0 both copies show alike
    const float smear = 0.004;       // s between the two readings, for each metre of the period
    const float copy_shift = 0.37;   // periods
    const float turn = 0.7;          // rad
    const float gain = 0.62;         // gives the sum about the contrast of one reading
    vec4 sum = vec4(0.0);
    for (int i = 0; i < (has_rivers() ? 4 : 0); ++i) {
        const float copy = float(i & 1);
        const float reading = float(i >> 1);
        const float phase = fract(frame.seconds / renewal + 0.5 * copy + first_phase);
        const float shown = 1.0 - abs(2.0 * phase - 1.0);
        const vec2 moved = velocity * (renewal * (phase - 0.5) + smear * period * reading);
        sum += shown * noise_at(place - moved + copy_shift * period * copy, period, turn, detail);
    }
    return gain * sum;
}
