// The look of what the simulation lays on the ground: lava, tephra and silt. A material is a linear albedo
// and a roughness.
#include "render/shaders/surface.glsl"

const vec3 fresh_glass_albedo = vec3(0.030, 0.030, 0.032);
const float dull_deposit_roughness = 0.95;

// The film on new glass runs from bronze to blue.
vec3 glass_tarnish(Surface surface) {
    const vec3 bronzing = vec3(0.6, 0.05, -0.6);
    const float tone_weight = 0.15;  // beside fine noise
    return 1.0 + bronzing * (surface.grain.fine.y + tone_weight * (surface.crust.tone - 1.0));
}

// Folds too small to see still spread the sun's glint.
float glass_roughness(float weathering, float detail) {
    const float smoothest = 0.38;
    const float of_unseen_folds = 0.12;
    const vec2 folds_vanish = vec2(-6.0, -1.0);  // log2 of a pixel's width in metres
    const float of_weathering = 0.16;
    return smoothest + of_unseen_folds * ramp(folds_vanish, detail) + of_weathering * weathering;
}

vec4 fresh_lava_material(Surface surface, float detail) {
    const float darkening = 0.8;
    const vec3 clinker_tint = vec3(1.05, 0.97, 0.95);
    const float rough = surface.crust.rough;
    return vec4(darkening * fresh_glass_albedo * surface.crust.tone *
                    mix(glass_tarnish(surface), clinker_tint, rough),
                mix(glass_roughness(surface.weathering, detail), dull_deposit_roughness, rough));
}

// Scoria is redder where it has lain hot.
vec3 fresh_scoria_albedo(Surface surface) {
    const vec3 black = vec3(0.025, 0.023, 0.023);
    const vec3 burnt = vec3(0.040, 0.026, 0.021);
    const vec2 burnt_edges = vec2(0.0, 0.35);
    const float broad_patches = 0.6;  // beside those of middle noise
    const float heat_weight = 0.5;
    const vec4 mottling = vec4(0.9, 1.1, 1.3, 0.16);  // of middle noise, fine noise, tufts and streaks
    const Grain grain = surface.grain;
    const float power = surface.heat.w;
    const float burning = grain.middle.y + broad_patches * grain.broad.z + heat_weight * power;
    return mix(black, burnt, ramp(burnt_edges, burning)) *
           (1.0 + mottling.x * grain.middle.x + mottling.y * grain.fine.y +
            mottling.z * surface.crust.tufts.y + mottling.w * surface.crust.streaks.y);
}

// Scoria is dull, and spatter keeps its glass.
vec4 fresh_tephra_material(Surface surface) {
    const vec3 spatter_tint = vec3(1.1, 0.95, 0.88);
    const float darkest_spatter = 0.4;
    const float spatter_roughness = 0.6;
    const vec3 spatter = fresh_glass_albedo * spatter_tint * (darkest_spatter + surface.crust.tone);
    return mix(vec4(fresh_scoria_albedo(surface), dull_deposit_roughness), vec4(spatter, spatter_roughness),
               surface.welded);
}

vec4 silt_material(Surface surface) {
    const vec3 sediment = vec3(0.118, 0.097, 0.069);
    const vec3 mottling = vec3(0.8, 0.7, 0.6);  // of middle noise, fine noise and tufts
    return vec4(sediment * (1.0 + mottling.x * surface.grain.middle.x + mottling.y * surface.grain.fine.y +
                            mottling.z * surface.crust.tufts.y),
                dull_deposit_roughness);
}
