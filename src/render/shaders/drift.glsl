// Where the crust at a place has come from.

struct Drift {
    vec2 moved;     // m
    vec2 way;       // in which it has gone, of any length
    float squeeze;  // how many times narrower that makes the pattern, at its narrowest
    float speed;    // m/s
};

// Under these speeds in m/s, pahoehoe is fed from within and a'a has stopped, so the surface stays where it
// is.
const float rafting_speed = 0.04;
const float tumbling_speed = 3e-4;

// The squeeze of each set of coordinates, from how they change across the ground.
vec2 drift_squeezes(Spline fields, vec4 both, Flow flow, float per_cover) {
    const vec4 east =
        vec4(1.0, 0.0, 1.0, 0.0) - (fields.along_x - both * flow.cover_slope.x) * per_cover / frame.cell_size;
    const vec4 north =
        vec4(0.0, 1.0, 0.0, 1.0) + (fields.along_y - both * flow.cover_slope.y) * per_cover / frame.cell_size;
    const vec4 squares = east * east + north * north;
    return sqrt(max(squares.xz + squares.yw - 1.0, 1.0));
}

// The change from one set to the other goes plate by plate, since a cross-fade would ghost.
bool shows_second_drift(vec2 first_place, float second_share, float detail) {
    const float plates_period = 37.0;    // m
    const float coarsest_detail = -2.0;  // the mean of several plates' numbers would mean nothing
    const float first_change = 0.05;     // as a share of the second set
    const float change_span = 0.9;       // likewise
    const float number = pattern(plates, first_place, plates_period, 0.0, min(detail, coarsest_detail)).y;
    return second_share > first_change + change_span * number;
}

// Two sets of coordinates drift with the crust, and each is renewed while the other is on show. `carried` is
// from the texture `skin`.
Drift drift_at(vec2 place, Flow flow, vec4 carried, float detail) {
    const float weight = max(carried.z, 1e-4);
    const float second_share = carried.x / weight;
    const float speed = carried.y / weight;
    const Spline fields = spline(drift, cells_from_origin(place), frame.window_origin);
    const float per_cover = 1.0 / max(flow.cover, 1e-4);
    const vec4 both = fields.value * per_cover;
    const vec2 squeezes = drift_squeezes(fields, both, flow, per_cover);
    const bool second = shows_second_drift(place - both.xy, second_share, detail);
    return Drift(second ? both.zw : both.xy, both.xy + both.zw, second ? squeezes.y : squeezes.x, speed);
}

struct CrustMotion {
    Drift of_flow;
    float patchy_speed;  // m/s; the flow's, with noise
    float swift;         // 1 in a channel
};

CrustMotion crust_motion_at(vec2 place, Flow flow, vec4 carried, Grain grain, float detail) {
    const float middle_weight = 3.0;
    const float fine_weight = 2.0;
    const vec2 channel_speeds = vec2(rafting_speed, 4.0 * rafting_speed);
    const Drift of_flow = drift_at(place, flow, carried, detail);
    const float patchy_speed =
        all_bare ? 0.0 : of_flow.speed * exp(middle_weight * grain.middle.y + fine_weight * grain.fine.z);
    return CrustMotion(of_flow, patchy_speed, ramp(channel_speeds, patchy_speed));
}

// The coordinates of a flow's crust.
Drift drift_of_pattern(CrustMotion motion, float clinker) {
    const bool moves = motion.patchy_speed > (clinker > 0.5 ? tumbling_speed : rafting_speed);
    return moves ? motion.of_flow : Drift(vec2(0.0), motion.of_flow.way, 1.0, 0.0);
}

// Clasts are finer than a flow's blocks by this factor, and those of a small vent finer still.
float clast_fineness() {
    const float small_vent_cells = 1.0;  // m
    const float at_small_vent = 4.0;
    const float at_large_vent = 1.25;
    return frame.cell_size < small_vent_cells ? at_small_vent : at_large_vent;
}

// The coordinates of a heap of clasts, whose streaks run down the slope `tilt`.
Drift drift_of_clasts(vec2 place, vec2 tilt) {
    const float way_per_slope = 4.0;
    const float finer = clast_fineness();
    return Drift((1.0 - finer) * (place + frame.origin), -way_per_slope * tilt, finer * finer, 0.0);
}

Drift drift_of_old_ground(Grain grain) {
    const vec2 shift = vec2(71.0);  // m, so that a flow's pattern is not that of the ground under it
    const float warp = 12.0;        // m
    return Drift(shift + warp * grain.broad.yx, vec2(0.0), 1.0, 0.0);
}
