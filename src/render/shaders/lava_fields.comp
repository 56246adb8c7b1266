// Turns the simulation's tiles into the textures that the other passes filter. One work group to a tile.
// parameters: the world's time, then the group, offset and stride of the layer to show in false colour.
#include "render/shaders/common.glsl"
#include "render/shaders/lava_cell_shape.glsl"
#include "render/shaders/lava_cell_glow.glsl"

// For each tile, its first cell in the lava textures and on the map.
layout(std430, binding = REPORTS_BINDING) restrict readonly buffer Places {
    ivec4 places[];
};

// The lava's values are multiplied by its cover, so that dry cells have no say in a filtered value.
layout(rgba32f) uniform restrict writeonly image2D shape;  // cover, thickness, clinker, strain
layout(rgba32f) uniform restrict writeonly image2D drift;  // of the two sets of crust coordinates
layout(rgba32f) uniform restrict writeonly image2D heat;   // see heat_of
layout(rgba32f) uniform restrict writeonly image2D skin;   // see skin_of

layout(rgba32f) uniform restrict writeonly image2D tephra;  // see tephra_of
layout(r32f) uniform restrict writeonly image2D steam;
layout(r32f) uniform restrict image2D ground;

uniform bool has_skin;
uniform bool has_deposit;

// A stride over 0 is that of a layer. 0 asks for the thickness, and a negative one for the speed.
struct ShownLayer {
    float group;
    float offset;
    float stride;
};

float shown_value(Cell cell, ShownLayer shown, float liquid, float thickness) {
    const vec2 flux = {load(cell, layer_flux_x) + load(cell, layer_flux_x, 1, 0),
                       load(cell, layer_flux_y) + load(cell, layer_flux_y, 0, 1)};
    if (shown.stride > 0.0) return load(cell, ivec3(vec3(shown.group, shown.stride, shown.offset)));
    return shown.stride == 0.0 ? thickness - load(cell, layer_cavity) + load(cell, layer_core)
                               : 0.5 * length(flux) / max(liquid, lava.footprint);
}

// The share of the second set of crust coordinates, the shown value, the weight of those two, and the cover
// of liquid. In true colour the shown value is the speed, and the last is 1 in an opening.
vec4 skin_of(Cell cell, ShownLayer shown, float liquid, float thickness, float cover, float cycle) {
    const float true_colour_stride = -2.0;
    const float least_deposit = 0.01;  // in the layer's own unit
    const vec2 to_second_set = vec2(0.55, -0.55);
    const float value = shown_value(cell, shown, liquid, thickness);
    // A layer of the deposit is shown wherever it holds anything.
    const bool of_deposit = shown.stride > 0.0 && int(shown.group) == layer_scoria.x;
    const float weight = of_deposit ? (abs(value) > least_deposit ? 1.0 : 0.0) : cover;
    const float liquid_cover = liquid > 0.0 ? cover : 0.0;
    return vec4(weight * vec3(ramp(to_second_set, cycle), value, 1.0),
                shown.stride == true_colour_stride ? opening_of(cell, liquid) : liquid_cover);
}

struct CarriedSkin {
    vec4 drifted;  // m east and north, of both sets of coordinates
    float strain;
    float cycle;  // 1 while the first set shows, and -1 for the second
};

CarriedSkin carried_skin(Cell cell) {
    if (!has_skin) return CarriedSkin(vec4(0.0), 0.0, 1.0);
    return CarriedSkin(vec4(load(cell, layer_drift_a_x), -load(cell, layer_drift_a_y),
                            load(cell, layer_drift_b_x), -load(cell, layer_drift_b_y)),
                       load(cell, layer_strain), load(cell, layer_cycle_x));
}

void keep_ground_in_step(Cell cell, ivec2 on_map) {
    const int coarsening = int(round(frame.land_texel / frame.cell_size));
    if (load(cell, layer_sink) > 0.0 || any(notEqual(on_map % coarsening, ivec2(coarsening / 2)))) return;
    const ivec2 texel = on_map / coarsening + int(frame.land_margin);
    const float bedrock = load(cell, layer_bedrock);
    if (bedrock != max(imageLoad(ground, texel).x, frame.sea_level)) imageStore(ground, texel, vec4(bedrock));
}

void main() {
    const float now = parameters.x;  // s
    const ShownLayer shown = ShownLayer(parameters.y, parameters.z, parameters.w);
    const Cell cell = this_cell();
    const ivec4 place = places[cell.tile] + ivec2(cell.column, cell.row).xyxy;
    const ivec2 texel = place.xy;
    const ivec2 on_map = place.zw;
    const float liquid = load(cell, layer_liquid);
    const float thickness = thickness_at(cell, 0, 0);
    const float cover = cover_of(cell, thickness);
    const float drawn_thickness = leaning_thickness(cell, thickness / max(cover, 1e-3));
    const CarriedSkin carried = carried_skin(cell);

    imageStore(shape, texel,
               vec4(cover, cover * drawn_thickness, cover * vec2(load(cell, layer_clinker), carried.strain)));
    imageStore(drift, texel, cover * carried.drifted);
    imageStore(heat, texel, cover * heat_of(cell, liquid, thickness, now));
    imageStore(skin, texel, skin_of(cell, shown, liquid, thickness, cover, carried.cycle));
    if (has_deposit) imageStore(tephra, texel, tephra_of(cell));
    if (frame.has_steam > 0.0) imageStore(steam, texel, vec4(load(cell, layer_steam)));
    keep_ground_in_step(cell, on_map);
}
