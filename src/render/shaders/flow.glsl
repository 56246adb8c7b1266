// A lava flow between the cells of the simulation: its lobed margin, its thickness and what its surface
// carries.

uniform sampler2D shape;  // see lava_fields.comp
uniform sampler2D drift;
uniform sampler2D heat;
uniform sampler2D skin;
uniform sampler2D tephra;

// A software driver runs both sides of a branch, so bare ground has shaders of its own.
#ifdef BARE
const bool all_bare = true;
#else
const bool all_bare = false;
#endif

const float scorched_reach = 14.0;  // m from a flow

vec2 cells_from_origin(vec2 place) {
    return place * vec2(1.0, -1.0) / frame.cell_size;
}

vec2 window_coordinate(vec2 place) {
    return (cells_from_origin(place) + frame.window_origin) / frame.window_size;
}

vec4 erupted_at(sampler2D field, vec2 place, float level) {
    return all_bare ? vec4(0.0) : textureLod(field, window_coordinate(place), level);
}

struct Flow {
    float cover;           // of the cells around
    vec2 cover_slope;      // for each cell
    float inside;          // m from the margin; negative outside it
    float thickness;       // m, as drawn
    float full_thickness;  // m, behind its front
    float clinker;         // 0 for pahoehoe, 1 for a'a
    float strain;          // along the flow; positive if stretched
    float rise;            // m by which its thickness changes over a cell
    float stranded;        // 1 on a wall, well above the lava at its foot
};

// `tilt` is the slope of the ground.
Flow flow_at(vec2 place, vec2 tilt, Grain grain, float detail) {
    if (all_bare) return Flow(0.0, vec2(0.0), -0.42 * 1.3 * frame.cell_size, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0);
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

    // The spline would carry lava half way up a wall. Ground that has climbed past the flow's top is left
    // bare.
    const vec2 cover_slope = vec2(fields.along_x.x, fields.along_y.x);
    const float uphill = max(dot(tilt, cover_slope * vec2(-1.0, 1.0)) / (length(cover_slope) + 0.02), 1e-3);
    const float top = values.x + 0.25 * frame.cell_size * (1.0 + lobes);
    const float climbed = 1.5 * frame.cell_size * (1.0 - cover) * uphill / top;
    return Flow(cover, cover_slope, min(inside, (1.0 - climbed) * top / min(uphill, 1.0)),
                values.x * min(1.0 - rise * rise, saturate(1.0 - climbed)), values.x, values.y, values.z,
                length(vec2(fields.along_x.y, fields.along_y.y)), ramp(1.0, 2.0, climbed));
}
