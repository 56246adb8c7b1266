// Slow pahoehoe advances by whole toes. So near its margin each lobe is there or not as its middle is, swells
// from that middle as the front comes, and rolls down to the ground all round.

const float toes_welded_from = 0.6;  // m within the margin, where lobes have no gaps between them

// 1 behind the toes, where the flow has inflated. That takes a few times its thickness, whereas `flow.inside`
// reaches less than a cell.
float inflation_behind_toes(Flow flow, vec2 place) {
    const float apron_per_thickness = 3.5;
    const vec2 wide_covers = vec2(0.35, 0.9);
    const vec2 own_covers = vec2(0.3, 1.0);
    const float apron = 2.0 * toes_welded_from + apron_per_thickness * flow.full_thickness;  // m
    const float wide_cover = erupted_at(shape, place, max(log2(apron / frame.cell_size), 0.0)).x;
    return ramp(wide_covers, wide_cover) * ramp(own_covers, flow.cover);
}

// Metres from the edge of a toe, or of the sheet that toes have welded into; negative outside it.
float inside_toes(Flow flow, LobeOutline lobe, float inflated) {
    const float half_gap = 0.015;     // m between two toes
    const float full_from = 0.1;      // m within the margin, for the middle of a toe
    const float most_ahead = 0.7;     // m beyond the margin, past which a toe is cut short
    const float shrinking = 1.5;      // m for each metre by which it misses either
    const float welding = 0.5;        // m for each metre within the sheet
    const float inflated_gain = 2.0;  // m
    const vec2 inward = flow.cover_slope * vec2(1.0, -1.0) / (length(flow.cover_slope) + least_cover_slope);
    const float of_middle = flow.inside + dot(inward, lobe.to_middle);
    const float shortfall = min(min(of_middle - full_from, flow.inside + most_ahead), 0.0);
    return max(lobe.inside - half_gap + shrinking * shortfall,
               welding * (flow.inside - toes_welded_from) + inflated_gain * inflated);
}

// 1 on slow pahoehoe.
float budding_share(Flow flow, float swift) {
    const vec2 smooth_clinkers = vec2(0.6, 0.3);
    const vec2 some_cover = vec2(0.0, 0.04);
    return (1.0 - swift) * ramp(smooth_clinkers, flow.clinker) * ramp(some_cover, flow.cover);
}

void bud_toes(inout Flow flow, vec2 place, float swift, float detail) {
    const float roll = 0.3;                       // m over which a toe's edge comes down
    const float tallest_toe = 0.13;               // m
    const float foot = 0.05;                      // m of lava beyond that edge
    const vec2 resolved_widths = vec2(0.6, 0.2);  // m, of a sample
    const float inflated = inflation_behind_toes(flow, place);
    const float in_toe = inside_toes(flow, lobe_outline_at(place, detail), inflated);
    const float slow = budding_share(flow, swift);
    const float resolved = ramp(resolved_widths, exp2(detail));
    const float edge = mix(flow.inside, in_toe, resolved);
    const float rolled = 1.0 - square(1.0 - saturate(edge / roll));
    const float toe = min(tallest_toe, flow.full_thickness);
    flow.thickness = mix(flow.thickness, toe * rolled + max(flow.thickness - toe, 0.0) * inflated, slow);
    flow.inside = mix(flow.inside, edge + foot * resolved, slow);
}
