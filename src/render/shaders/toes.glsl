// Slow pahoehoe advances by whole toes. So near its margin each lobe is there or not as its middle is, swells
// from that middle as the front comes, and rolls down to the ground all round.
void bud_toes(inout Flow flow, vec2 place, float swift, float detail) {
    const float welded_from = 0.6;   // m within the margin, where lobes have no gaps between them
    const float roll = 0.3;          // m over which a toe's edge comes down
    const float tallest_toe = 0.13;  // m
    const LobeOutline lobe = lobe_outline_at(place, detail);
    const vec2 inward = flow.cover_slope * vec2(1.0, -1.0) / (length(flow.cover_slope) + 0.02);
    // Behind the toes it inflates, over a few times its thickness. `flow.inside` reaches less than a cell.
    const float apron = 2.0 * welded_from + 3.5 * flow.full_thickness;  // m
    const float wide_cover = erupted_at(shape, place, max(log2(apron / frame.cell_size), 0.0)).x;
    const float inflated = ramp(0.35, 0.9, wide_cover) * ramp(0.3, 1.0, flow.cover);
    const float of_middle = flow.inside + dot(inward, lobe.to_middle);
    const float in_toe = max(lobe.inside - 0.015 + 1.5 * min(min(of_middle - 0.1, flow.inside + 0.7), 0.0),
                             0.5 * (flow.inside - welded_from) + 2.0 * inflated);
    const float slow = (1.0 - swift) * ramp(0.6, 0.3, flow.clinker) * ramp(0.0, 0.04, flow.cover);
    const float resolved = ramp(0.6, 0.2, exp2(detail));
    const float edge = mix(flow.inside, in_toe, resolved);
    const float rolled = 1.0 - square(1.0 - saturate(edge / roll));
    const float toe = min(tallest_toe, flow.full_thickness);
    flow.thickness = mix(flow.thickness, toe * rolled + max(flow.thickness - toe, 0.0) * inflated, slow);
    flow.inside = mix(flow.inside, edge + 0.05 * resolved, slow);
}
