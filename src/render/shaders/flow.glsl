// A lava flow between the cells of the simulation: its lobed margin, its thickness and what its surface
// carries.

uniform sampler2D shape;  // see lava_fields.comp
uniform sampler2D drift;
uniform sampler2D heat;
uniform sampler2D skin;

vec2 cells_from_origin(vec2 place) {
    return place * vec2(1.0, -1.0) / frame.cell_size;
}

vec2 window_coordinate(vec2 place) {
    return (cells_from_origin(place) + frame.window_origin) / frame.window_size;
}

struct Flow {
    float cover;       // of the cells around
    vec2 cover_slope;  // for each cell
    float inside;      // m from the margin; negative outside it
    float thickness;   // m, as drawn
    float clinker;     // 0 for pahoehoe, 1 for a'a
    float strain;      // along the flow; positive if stretched
};

Flow flow_at(vec2 place, Grain grain, float detail) {
    const Spline fields = spline(shape, cells_from_origin(place), frame.window_origin);
    const vec4 filtered = fields.value;
    const float cover = filtered.x;
    const vec3 values = filtered.yzw / max(cover, 1e-4);

    // Billowy noise is round where it bulges and sharp between, as lobes are. Two sizes follow the cell, to
    // hide the grid, and one is that of real toes.
    const float lobes = 0.95 * noise_at(place, 17.0 * frame.cell_size, 0.9, detail).w +
                        0.33 * noise_at(place, 5.3 * frame.cell_size, 2.0, detail).w +
                        min(1.6 / frame.cell_size, 0.3) * grain.fine.w;
    const float inside = (cover - 0.42 + lobes * 2.6 * cover * (1.0 - cover)) * 1.3 * frame.cell_size;

    // A rounded front, as wide as a heap of that height, but within the cell.
    const float reach = min((1.1 + values.y) * values.x + 0.3, 0.7 * frame.cell_size);
    const float rise = 1.0 - saturate(inside / reach);
    return Flow(cover, vec2(fields.along_x.x, fields.along_y.x), inside, values.x * (1.0 - rise * rise),
                values.y, values.z);
}
