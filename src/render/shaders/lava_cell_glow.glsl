// The glow that lava_fields.comp gives to the lava and the tephra of one cell.
#include "render/shaders/common.glsl"
#include "render/shaders/black_body.glsl"
#include "render/shaders/lava_cell_shape.glsl"
#include "systems/lava/lava_constants.glsl"
#include "systems/lava/laws/rheology.glsl"
#include "systems/lava/laws/heat.glsl"

CONSTANTS(0, LavaConstants, lava);

// In kelvin. Once it has frozen, the core cools as the first mode of a slab does.
float drawn_crust_temperature(float core, float thickness, float age, float frozen_for) {
    const float first_mode = 2.5;        // about (pi / 2)², for a slab that cools through one face
    const float least_thickness = 0.01;  // m
    const float slab = thickness + least_thickness;
    const float left = exp(-frozen_for * lava.diffusivity * first_mode / square(slab));
    return crust_temperature(lava, mix(lava.ambient, core, left), crust_thickness(lava, age, slab));
}

// Besides what motion tears open, a crust over liquid has a few deep cracks, which heal with age.
float drawn_open_share(Cell cell, float age) {
    const float fresh_cracks = 0.004;   // share of the surface
    const float healing_time = 2000.0;  // s, to half of that
    return max(1.0 - load(cell, layer_crust), fresh_cracks / (1.0 + age / healing_time));
}

// The open share, its luminance, the crust's, and the crust's thermal power. `now` is the world's time.
vec4 heat_of(Cell cell, float liquid, float thickness, float now) {
    const float core = max(load(cell, layer_excess_temperature) + temperature_origin, lava.ambient);
    const float wet = saturate(liquid / thinnest_drawn);
    // The solver's surface stops ageing when the last liquid freezes.
    const float frozen_for =
        (1.0 - wet) * max(now - load(cell, layer_arrival) - load(cell, layer_contact), 0.0);
    const float age = load(cell, layer_age) + frozen_for;
    const float crust = drawn_crust_temperature(core, thickness, age, frozen_for);
    const float open = wet * drawn_open_share(cell, age);
    return vec4(open, lava.emissivity * open * luminance_at(exposed_temperature(lava, core)),
                lava.emissivity * (1.0 - open) * luminance_at(crust), (1.0 - open) * thermal_power(crust));
}

// One parcel marks four cells, where it stands for a few bombs that the spray draws. So lone marks are
// damped.
float embers_around(Cell cell) {
    const int samples = 9;  // the cell, its corners, and two cells away along each axis
    float sum = 0.0;
    for (int i = 0; i < samples; ++i) {
        const ivec2 aside = ivec2(i % 3 - 1, i / 3 - 1) * (i % 2 == 0 ? 1 : 2);
        sum += sqrt(load(cell, layer_embers, aside.x, aside.y));
    }
    return square(sum / samples);
}

// 1 where spatter lies with no scoria to hide it.
float bare_spatter_share(Cell cell) {
    const vec2 thin_scoria = vec2(0.25, 0.02);  // m
    const float whole_spatter = 0.1;            // m
    return ramp(thin_scoria, load(cell, layer_scoria)) * saturate(load(cell, layer_spatter) / whole_spatter);
}

// The cover, its welded part, the luminance and the thermal power. Embers glow as clasts do once they have a
// skin, and the warm layer under them shows only in its chinks.
vec4 tephra_of(Cell cell) {
    const float half_covering = 0.06;                            // m
    const float ember_temperature = temperature_origin - 190.0;  // K
    const float chinks = 0.01;                                   // share of the surface
    const float surface_warmth = 0.4;                            // of the layer's, over the air's
    const float mantle = load(cell, layer_mantle);
    const float cover = mantle / (mantle + half_covering);
    const float warm = lava.ambient + load(cell, layer_tephra_heat);
    const float luminance =
        embers_around(cell) * luminance_at(ember_temperature) + chinks * cover * luminance_at(warm);
    return vec4(cover, cover * bare_spatter_share(cell), lava.emissivity * luminance,
                cover * thermal_power(mix(lava.ambient, warm, surface_warmth)));
}
