// What the eruption and the rivers leave on the ground. `ragged` is noise about 0, which frays their edges.
#include "render/shaders/surface_struct.glsl"

uniform sampler2D banks;  // see water_fields.comp

// The glow of tephra is drawn as a crust's is: in the chinks between clasts, and where much of it is fresh,
// in threads down the slope.
void light_tephra(inout Surface surface, float mean_luminance, float power, float ragged) {
    const float patchiness = 2.5;
    const float clast_luminance = 200.0;  // cd/m²
    const float most_open = 0.5;
    const float luminance = mean_luminance * exp(patchiness * ragged);
    const float open = min(luminance / clast_luminance, most_open);
    surface.fallen = luminance / (luminance + surface.heat.y * (1.0 - surface.mantled) + 1e-9);
    surface.heat = surface.heat * (1.0 - surface.mantled) + vec4(open, luminance, 0.0, power);
}

// A thin fall lies in patches.
void lay_tephra(inout Surface surface, vec2 place, float level, float ragged) {
    const vec2 dusting = vec2(0.02, 0.5);    // cover
    const vec2 mantling = vec2(0.25, 0.75);  // cover
    const float mantle_fraying = 1.5;
    const vec2 welding = vec2(0.25, 0.65);  // share of the cover
    const float weld_fraying = 0.8;
    surface.ashen = surface.mantled = surface.welded = surface.fallen = 0.0;
    if (all_bare) return;
    const vec4 fallen = erupted_at(tephra, place, level);
    const float covered = fallen.x;
    const float welded = fallen.y / max(covered, 1e-3);
    const float luminance = fallen.z;
    const float power = fallen.w;
    surface.ashen = ramp(dusting, covered);
    surface.mantled = ramp(mantling, covered + mantle_fraying * ragged * covered * (1.0 - covered));
    surface.welded = ramp(welding, welded + weld_fraying * ragged);
    light_tephra(surface, luminance, power, ragged);
    surface.lava *= 1.0 - surface.mantled;
    surface.burnt = max(surface.burnt, surface.ashen);
}

// Rivers take the plants from their beds and from fresh scars.
void lay_silt(inout Surface surface, vec2 place, float ragged) {
    const float patchiness = 3.0;
    const vec2 silt_depths = vec2(0.08, 0.5);   // m
    const vec2 water_depths = vec2(0.04, 0.2);  // m
    const vec2 cut_depths = vec2(1.5, 5.0);     // m
    const vec2 felling = vec2(0.0, 0.3);        // trees go before the lesser plants
    const float scoured_looseness = 0.6;
    const vec3 worked = textureLod(banks, land_coordinate(place), 0.0).xyz;
    const float patchy = exp(patchiness * ragged);
    const float silt = worked.x * patchy;
    const float cut = worked.y * patchy;
    const float recent_water = worked.z * patchy;
    surface.silted = ramp(silt_depths, silt);
    surface.scoured = max(max(ramp(water_depths, recent_water), ramp(cut_depths, cut)), surface.silted);
    surface.green *= 1.0 - surface.scoured;
    surface.forest *= 1.0 - ramp(felling, surface.scoured);
    surface.loose = max(surface.loose, max(surface.silted, scoured_looseness * surface.scoured));
}
