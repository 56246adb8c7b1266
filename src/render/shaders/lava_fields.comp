// Turns the simulation's tiles into the textures that the other passes filter. One work group to a tile.
// parameters: the world's time, the layer to show in false colour (its group and its offset), and that
// stride.
#include "render/shaders/common.glsl"
#include "render/shaders/black_body.glsl"
#include "world/passes/tile_access.glsl"
#include "systems/lava/lava_constants.glsl"
#include "systems/lava/laws/rheology.glsl"
#include "systems/lava/laws/heat.glsl"

CONSTANTS(0, LavaConstants, lava);

// For each tile, its first cell in the lava textures and on the map.
layout(std430, binding = REPORTS_BINDING) restrict readonly buffer Places {
    ivec4 places[];
};

// All but the thickness are multiplied by the cover, so that dry cells have no say in a filtered value.
layout(rgba32f) uniform restrict writeonly image2D shape;  // cover, thickness, clinker, strain
layout(rgba32f) uniform restrict writeonly image2D drift;  // of the two sets of crust coordinates
layout(rgba32f) uniform
    restrict writeonly image2D heat;  // open share, its luminance, the crust's, thermal power
layout(rgba32f) uniform restrict writeonly image2D
    skin;  // share of the second set, false colour or else speed, its weight, open liquid or else opening
layout(r32f) uniform restrict image2D ground;

layout(rgba32f) uniform restrict writeonly image2D tephra;  // cover, welded share, luminance, thermal power

layout(r32f) uniform restrict writeonly image2D steam;

uniform bool has_skin;
uniform bool has_deposit;

const float thinnest = 0.12;  // m; a film under this covers only part of its cell

float thickness_at(Cell cell, int east, int south) {
    return load(cell, layer_liquid, east, south) + load(cell, layer_solid, east, south) +
           load(cell, layer_cavity, east, south);
}

// A cell at the margin is taken to be partly covered by lava as thick as its neighbours', so that a front
// crosses it smoothly and steeply.
float cover_of(Cell cell, float thickness) {
    const vec4 around = {thickness_at(cell, -1, 0), thickness_at(cell, 1, 0), thickness_at(cell, 0, -1),
                         thickness_at(cell, 0, 1)};
    const float most = max(max(around.x, around.y), max(around.z, around.w));
    const float least = min(min(around.x, around.y), min(around.z, around.w));
    return saturate(thickness / max(thinnest, 0.6 * most * (1.0 - saturate(least / thinnest))));
}

// On small cells a front would be a sheer wall, where a real one rolls over or sheds blocks. A lifted piece
// of roof would be a tower, where a real one tilts the slabs around it.
float leaning_thickness(Cell cell, float thickness) {
    const int reach = frame.cell_size < 4.0 ? min(int(3.5 / frame.cell_size) + 1, 6) : 0;
    float cut = thickness;
    float propped = thickness;
    float least = thickness;
    for (int i = 0; i < 8 * reach; ++i) {
        const vec2 aside = round(float(i / 8 + 1) * vec2(cos(pi * i / 4.0), sin(pi * i / 4.0)));
        const float other = thickness_at(cell, int(aside.x), int(aside.y));
        cut = min(cut, other + 0.8 * frame.cell_size * (length(aside) - 0.3));
        propped = max(propped, other - 0.5 * frame.cell_size * length(aside));
        least = min(least, other);
    }
    const float slabs = ramp(0.6, 0.3, load(cell, layer_clinker)) * saturate(least / thinnest - 1.0) *
                        ramp(thinnest, 0.0, load(cell, layer_liquid));
    return mix(cut, propped, 0.6 * slabs);
}

vec4 heat_of(Cell cell, float liquid, float thickness) {
    const float core = max(load(cell, layer_excess_temperature) + temperature_origin, lava.ambient);
    const float wet = saturate(liquid / thinnest);
    // The solver's surface stops ageing when the last liquid freezes.
    const float frozen_for =
        (1.0 - wet) * max(parameters.x - load(cell, layer_arrival) - load(cell, layer_contact), 0.0);
    const float age = load(cell, layer_age) + frozen_for;
    const float left =
        exp(-frozen_for * lava.diffusivity * 2.5 / square(thickness + 0.01));  // a slab's first mode
    const float crust =
        crust_temperature(lava, mix(lava.ambient, core, left), crust_thickness(lava, age, thickness + 0.01));
    // Besides what motion tears open, a crust over liquid has a few deep cracks, which heal with age.
    const float open = wet * max(1.0 - load(cell, layer_crust), 0.004 / (1.0 + age / 2000.0));
    return vec4(open, lava.emissivity * open * luminance_at(exposed_temperature(lava, core)),
                lava.emissivity * (1.0 - open) * luminance_at(crust), (1.0 - open) * thermal_power(crust));
}

// One parcel marks four cells, where it stands for a few bombs that the spray draws. So lone marks are
// damped.
float embers_around(Cell cell) {
    float sum = 0.0;
    for (int i = 0; i < 9; ++i) {
        const ivec2 aside = ivec2(i % 3 - 1, i / 3 - 1) * (i % 2 == 0 ? 1 : 2);
        sum += sqrt(load(cell, layer_embers, aside.x, aside.y));
    }
    return square(sum / 9.0);
}

// Embers glow as clasts do once they have a skin, and the warm layer under them shows only in its chinks.
vec4 tephra_of(Cell cell) {
    const float mantle = load(cell, layer_mantle);
    const float cover = mantle / (mantle + 0.06);
    const float welded =
        ramp(0.25, 0.02, load(cell, layer_scoria)) * saturate(load(cell, layer_spatter) / 0.1);
    const float warm = lava.ambient + load(cell, layer_tephra_heat);
    const float luminance =
        embers_around(cell) * luminance_at(temperature_origin - 190.0) + 0.01 * cover * luminance_at(warm);
    return vec4(cover, cover * welded, lava.emissivity * luminance,
                cover * thermal_power(mix(lava.ambient, warm, 0.4)));
}

// 1 where a roof has fallen, or where open liquid has a roof on most sides of it.
float opening_of(Cell cell, float liquid) {
    float roofed = 0.0;
    for (int i = 0; i < 9; ++i) roofed += load(cell, layer_cavity, i % 3 - 1, i / 3 - 1) > 0.0 ? 1.0 : 0.0;
    const bool is_skylight = liquid > 0.5 * thinnest && roofed >= 5.0;
    return load(cell, layer_cavity) == 0.0 && (is_skylight || load(cell, layer_rubble) > 0.0) ? 1.0 : 0.0;
}

// A stride of 0 asks for the thickness, and a negative one for the speed. At -2 the picture is not in false
// colour.
float shown_value(Cell cell, float liquid, float thickness) {
    const vec2 flux = {load(cell, layer_flux_x) + load(cell, layer_flux_x, 1, 0),
                       load(cell, layer_flux_y) + load(cell, layer_flux_y, 0, 1)};
    if (parameters.w > 0.0) return load(cell, ivec3(parameters.ywz));
    return parameters.w == 0.0 ? thickness - load(cell, layer_cavity) + load(cell, layer_core)
                               : 0.5 * length(flux) / max(liquid, lava.footprint);
}

void keep_ground_in_step(Cell cell, ivec2 on_map) {
    const int coarsening = int(round(frame.land_texel / frame.cell_size));
    if (load(cell, layer_sink) > 0.0 || any(notEqual(on_map % coarsening, ivec2(coarsening / 2)))) return;
    const ivec2 texel = on_map / coarsening + int(frame.land_margin);
    const float bedrock = load(cell, layer_bedrock);
    if (bedrock != max(imageLoad(ground, texel).x, frame.sea_level)) imageStore(ground, texel, vec4(bedrock));
}

void main() {
    const Cell cell = this_cell();
    const ivec4 place = places[cell.tile] + ivec2(cell.column, cell.row).xyxy;
    const float liquid = load(cell, layer_liquid);
    const float thickness = thickness_at(cell, 0, 0);
    const float cover = cover_of(cell, thickness);

    vec4 drifted = vec4(0.0);
    vec3 carried = vec3(load(cell, layer_clinker), 0.0, 1.0);  // clinker, strain, cycle
    if (has_skin) {
        drifted = vec4(load(cell, layer_drift_a_x), -load(cell, layer_drift_a_y), load(cell, layer_drift_b_x),
                       -load(cell, layer_drift_b_y));
        carried.yz = vec2(load(cell, layer_strain), load(cell, layer_cycle_x));
    }
    imageStore(
        shape, place.xy,
        vec4(cover, cover * leaning_thickness(cell, thickness / max(cover, 1e-3)), cover * carried.xy));
    imageStore(drift, place.xy, cover * drifted);
    imageStore(heat, place.xy, cover * heat_of(cell, liquid, thickness));
    // A layer of the deposit is shown wherever it holds anything.
    const float shown = shown_value(cell, liquid, thickness);
    const bool of_deposit = parameters.w > 0.0 && int(parameters.y) == layer_scoria.x;
    const float weight = of_deposit ? (abs(shown) > 0.01 ? 1.0 : 0.0) : cover;
    imageStore(skin, place.xy,
               vec4(weight * vec3(ramp(0.55, -0.55, carried.z), shown, 1.0), parameters.w == -2.0
                                                                                 ? opening_of(cell, liquid)
                                                                             : liquid > 0.0 ? cover
                                                                                            : 0.0));
    if (has_deposit) imageStore(tephra, place.xy, tephra_of(cell));
    if (frame.has_steam > 0.0) imageStore(steam, place.xy, vec4(load(cell, layer_steam)));
    keep_ground_in_step(cell, place.zw);
}
