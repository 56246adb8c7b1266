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

const vec2 old_ground_shift = vec2(71.0);  // m, so that a flow's pattern is not that of the ground under it

// Two sets of coordinates drift with the crust, and each is renewed while the other is on show. The change
// from one to the other goes plate by plate, since a cross-fade would ghost.
Drift drift_at(vec2 place, Flow flow, vec4 carried, float detail) {
    const Spline fields = spline(drift, cells_from_origin(place), frame.window_origin);
    const float per_cover = 1.0 / max(flow.cover, 1e-4);
    const vec4 both = fields.value * per_cover;
    const vec4 east =
        vec4(1.0, 0.0, 1.0, 0.0) - (fields.along_x - both * flow.cover_slope.x) * per_cover / frame.cell_size;
    const vec4 north =
        vec4(0.0, 1.0, 0.0, 1.0) + (fields.along_y - both * flow.cover_slope.y) * per_cover / frame.cell_size;
    const vec4 squares = east * east + north * north;
    const vec2 squeezes = sqrt(max(squares.xz + squares.yw - 1.0, 1.0));

    const vec4 plate = pattern(plates, place - both.xy, 37.0, 0.0, min(detail, -2.0));
    const bool second = carried.x / max(carried.z, 1e-4) > 0.05 + 0.9 * plate.y;
    return Drift(second ? both.zw : both.xy, both.xy + both.zw, second ? squeezes.y : squeezes.x,
                 carried.y / max(carried.z, 1e-4));
}

// The coordinates of the crust's pattern. `speed` is the flow's, made patchy.
Drift drift_of_pattern(Drift of_flow, float speed, float clinker) {
    const bool moves = speed > (clinker > 0.5 ? tumbling_speed : rafting_speed);
    return moves ? of_flow : Drift(vec2(0.0), of_flow.way, 1.0, 0.0);
}
