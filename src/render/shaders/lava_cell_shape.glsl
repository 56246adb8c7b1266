// The shape that lava_fields.comp gives to the lava of one cell.
#include "render/shaders/common.glsl"
#include "world/passes/tile_access.glsl"

const float thinnest_drawn = 0.12;  // m; a film under this covers only part of its cell

float thickness_at(Cell cell, int east, int south) {
    return load(cell, layer_liquid, east, south) + load(cell, layer_solid, east, south) +
           load(cell, layer_cavity, east, south);
}

// A cell at the margin is taken to be partly covered by lava as thick as its neighbours', so that a front
// crosses it smoothly and steeply.
float cover_of(Cell cell, float thickness) {
    const float full_from = 0.6;  // of the thickest neighbour
    const vec4 around = {thickness_at(cell, -1, 0), thickness_at(cell, 1, 0), thickness_at(cell, 0, -1),
                         thickness_at(cell, 0, 1)};
    const float most = max(max(around.x, around.y), max(around.z, around.w));
    const float least = min(min(around.x, around.y), min(around.z, around.w));
    const float at_margin = 1.0 - saturate(least / thinnest_drawn);
    return saturate(thickness / max(thinnest_drawn, full_from * most * at_margin));
}

// How many cells away a steep step is felt.
int leaning_reach() {
    const float small_cells = 4.0;  // m
    const float reach = 3.5;        // m
    const int most_cells = 6;
    return frame.cell_size < small_cells ? min(int(reach / frame.cell_size) + 1, most_cells) : 0;
}

// 1 on frozen pahoehoe, away from the margin. `least` is the least thickness around.
float slab_share(Cell cell, float least) {
    const vec2 smooth_clinkers = vec2(0.6, 0.3);
    return ramp(smooth_clinkers, load(cell, layer_clinker)) * saturate(least / thinnest_drawn - 1.0) *
           ramp(thinnest_drawn, 0.0, load(cell, layer_liquid));
}

// On small cells a front would be a sheer wall, where a real one rolls over or sheds blocks. A lifted piece
// of roof would be a tower, where a real one tilts the slabs around it.
float leaning_thickness(Cell cell, float thickness) {
    const int bearings = 8;
    const float front_slope = 0.8;
    const float front_setback = 0.3;  // cells
    const float slab_slope = 0.5;
    const float propped_weight = 0.6;
    const int reach = leaning_reach();
    float cut = thickness;
    float propped = thickness;
    float least = thickness;
    for (int i = 0; i < bearings * reach; ++i) {
        const float turn = pi * i / (0.5 * bearings);
        const vec2 aside = round(float(i / bearings + 1) * vec2(cos(turn), sin(turn)));
        const float other = thickness_at(cell, int(aside.x), int(aside.y));
        cut = min(cut, other + front_slope * frame.cell_size * (length(aside) - front_setback));
        propped = max(propped, other - slab_slope * frame.cell_size * length(aside));
        least = min(least, other);
    }
    return mix(cut, propped, propped_weight * slab_share(cell, least));
}

// 1 where a roof has fallen, or where open liquid has a roof on most sides of it.
float opening_of(Cell cell, float liquid) {
    const float least_liquid = 0.5 * thinnest_drawn;  // m
    const float least_roofed = 5.0;                   // of the 3 x 3 cells around
    float roofed = 0.0;
    for (int i = 0; i < 9; ++i) roofed += load(cell, layer_cavity, i % 3 - 1, i / 3 - 1) > 0.0 ? 1.0 : 0.0;
    const bool is_skylight = liquid > least_liquid && roofed >= least_roofed;
    return load(cell, layer_cavity) == 0.0 && (is_skylight || load(cell, layer_rubble) > 0.0) ? 1.0 : 0.0;
}
