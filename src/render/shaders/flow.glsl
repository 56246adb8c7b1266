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

const float scorched_reach = 14.0;     // m from a flow
const float flow_margin_cover = 0.42;  // the cover at which a flow's margin is drawn
const float flow_margin_width = 1.3;   // cells for each unit of cover
const float least_cover_slope = 0.02;  // 1/cell; a gentler one has no clear way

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

// Billowy noise is round where it bulges and sharp between, as lobes are. Two sizes follow the cell, to hide
// the grid, and one is that of real toes.
float margin_lobes_at(vec2 place, Grain grain, float detail) {
    const float large_weight = 0.95;
    const float large_period = 17.0;  // cells
    const float large_turn = 0.9;     // rad
    const float small_weight = 0.33;
    const float small_period = 5.3;  // cells
    const float small_turn = 2.0;    // rad
    const float toe_size = 1.6;      // m
    const float most_toe_weight = 0.3;
    return large_weight * noise_at(place, large_period * frame.cell_size, large_turn, detail).w +
           small_weight * noise_at(place, small_period * frame.cell_size, small_turn, detail).w +
           min(toe_size / frame.cell_size, most_toe_weight) * grain.fine.w;
}

// In metres. Lobes have no say where the cover is whole or nil.
float inside_flow_margin(float cover, float lobes) {
    const float lobe_weight = 2.6;
    return (cover - flow_margin_cover + lobes * lobe_weight * cover * (1.0 - cover)) * flow_margin_width *
           frame.cell_size;
}

// The share of its thickness that a flow has `inside` metres from its margin. The front is rounded, and as
// wide as a heap of that height, but within the cell.
float flow_front_profile(float inside, float thickness, float clinker) {
    const float pahoehoe_spread = 1.1;  // thicknesses; a'a spreads by one more
    const float least_reach = 0.3;      // m
    const float most_reach = 0.7;       // cells
    const float reach =
        min((pahoehoe_spread + clinker) * thickness + least_reach, most_reach * frame.cell_size);
    return 1.0 - square(1.0 - saturate(inside / reach));
}

// The spline would carry lava half way up a wall, so ground that has climbed past the flow's top is left
// bare. `tilt` is the slope of the ground.
Flow flow_at(vec2 place, vec2 tilt, Grain grain, float detail) {
    const float splash = 0.25;              // cells by which lava may stand over its top on a wall
    const float cover_run = 1.5;            // cells over which the cover falls from 1 to 0
    const vec2 stranding = vec2(1.0, 2.0);  // heights of that top
    if (all_bare) {
        const float outside = -flow_margin_cover * flow_margin_width * frame.cell_size;
        return Flow(0.0, vec2(0.0), outside, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0);
    }
    const Spline fields = spline(shape, cells_from_origin(place), frame.window_origin);
    const float cover = fields.value.x;
    const vec2 cover_slope = vec2(fields.along_x.x, fields.along_y.x);
    const vec3 values = fields.value.yzw / max(cover, 1e-4);
    const float thickness = values.x;
    const float clinker = values.y;
    const float strain = values.z;
    const float rise = length(vec2(fields.along_x.y, fields.along_y.y));

    const float lobes = margin_lobes_at(place, grain, detail);
    const float inside = inside_flow_margin(cover, lobes);
    const float profile = flow_front_profile(inside, thickness, clinker);

    const float uphill =
        max(dot(tilt, cover_slope * vec2(-1.0, 1.0)) / (length(cover_slope) + least_cover_slope), 1e-3);
    const float top = thickness + splash * frame.cell_size * (1.0 + lobes);
    const float climbed = cover_run * frame.cell_size * (1.0 - cover) * uphill / top;
    return Flow(cover, cover_slope, min(inside, (1.0 - climbed) * top / min(uphill, 1.0)),
                thickness * min(profile, saturate(1.0 - climbed)), thickness, clinker, strain, rise,
                ramp(stranding, climbed));
}

// Means over the scorched reach.
struct NearbyLava {
    float cover;
    float thickness;  // m, of the covered part
};

NearbyLava nearby_lava_at(vec2 place) {
    const float least_cover = 0.05;
    const vec2 mean = erupted_at(shape, place, log2(max(scorched_reach / frame.cell_size, 1.0))).xy;
    return NearbyLava(mean.x, mean.y / max(mean.x, least_cover));
}
