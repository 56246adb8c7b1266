// What each pixel of ground is made of. parameters.x is added to the detail, in octaves.
#include "render/shaders/common.glsl"
#include "render/shaders/surface.glsl"
#include "render/shaders/cliffs.glsl"
#include "render/shaders/deposit_looks.glsl"
#include "render/shaders/ground_pixel.glsl"
#include "render/shaders/lava_glow.glsl"
#include "render/shaders/old_ground_looks.glsl"
#include "render/shaders/scenery_sea.glsl"
#include "render/shaders/steep_faces.glsl"

// 1 where neither lava nor tephra has covered the old ground.
float uncovered_share(Surface surface) {
    return 1.0 - max(surface.lava, surface.mantled);
}

// 1 where a cliff's own patterns replace the map's relief.
float sheer_share(Surface surface, vec2 tilt) {
    const vec2 sheer_slopes = vec2(1.1, 2.2);
    return ramp(sheer_slopes, length(tilt)) * uncovered_share(surface);
}

// 1 where plants or loose clasts hide the crust.
float hidden_crust_share(Surface surface) {
    const float by_fresh_scoria = 0.7;
    return (1.0 - surface.lava) *
           mix(max(surface.loose, surface.green), by_fresh_scoria * (1.0 - surface.welded), surface.mantled);
}

// Old ground, and over it tephra, lava and silt.
vec4 land_material(GroundPixel pixel, Surface surface, Face face) {
    const float thin_fall_opacity = 0.6;
    const float silt_opacity = 0.85;
    const vec4 dusted =
        mix(old_ground_material(surface, face, length(pixel.tilt)), fresh_tephra_material(surface),
            max(thin_fall_opacity * surface.ashen, surface.mantled));
    const vec4 flooded = mix(dusted, fresh_lava_material(surface, pixel.detail), surface.lava);
    return mix(flooded, silt_material(surface), silt_opacity * surface.silted);
}

// Between tufts and stones, or between the crowns of bushes and trees.
float cavity_of_cover(Surface surface) {
    const float mean_in_tufts = 0.85;
    const float stones_depth = 0.4;
    const float tufts_depth = 0.9;  // more than that
    const float least_in_crowns = 0.05;
    const float crowns_depth = 1.5;
    const float burnt_away = 0.7;  // share of the crowns
    const float bushes_share = 0.65;
    const float crowns_openness = surface.crowns.y;
    const float in_tufts =
        mean_in_tufts + (stones_depth + tufts_depth * surface.green) * surface.crust.tufts.x;
    const float crowned =
        surface.green * (1.0 - burnt_away * surface.burnt) * mix(bushes_share, 1.0, surface.forest);
    return mix(in_tufts, least_in_crowns + crowns_depth * crowns_openness, crowned);
}

// The map's creases would streak down a cliff, so they fade there.
vec4 relief_of_ground(GroundPixel pixel, Surface surface, Sea sea, float hidden) {
    const float cliff_fading = 0.7;
    const float height = surface.relief * above_sea(pixel.height, surface.flow.cover);
    const float cavity = mix(surface.crust.cavity, cavity_of_cover(surface), hidden);
    const float faded = cliff_fading * ramp(bare_cliff_slopes, length(pixel.tilt)) * uncovered_share(surface);
    return vec4(pixel.place.xy, mix(height, sea.waves, sea.share), mix(cavity, 1.0, max(sea.share, faded)));
}

// From straight above.
float glaze_reflectance(Surface surface, float hidden, float water) {
    const float old_glass = 0.03;
    const float old_and_dull = 0.004;
    const float fresh_glass = 0.085;
    const float weathered_glass = 0.05;
    const float fresh_and_dull = 0.006;
    const float of_water = 0.02;
    const Crust crust = surface.crust;
    const float old = mix(old_glass * crust.sheen, old_and_dull, max(hidden, crust.rough));
    const float fresh =
        mix(mix(fresh_glass, weathered_glass, surface.weathering) * crust.sheen, fresh_and_dull, crust.rough);
    return mix(mix(old, fresh, surface.lava), of_water, water);
}

void write_level_ground(GroundPixel pixel, Surface surface, Face face, Sea sea) {
    const float hidden = hidden_crust_share(surface);
    material = mix(land_material(pixel, surface, face), sea.material, sea.share);
    glow = all_bare ? vec4(0.0) : glow_of_lava(surface, exp2(pixel.detail)) * unquenched_share(pixel.place);
    relief = relief_of_ground(pixel, surface, sea, hidden);
    lie = vec4(pixel.tilt, sea.share, glaze_reflectance(surface, hidden, sea.share));
}

void darken_in_fissure(float gaping) {
    const float sky_lost = 0.97;
    const float albedo_lost = 0.8;
    relief.w *= 1.0 - sky_lost * gaping;
    material.rgb *= 1.0 - albedo_lost * gaping;
}

void write_cliff(Face face, vec2 tilt, float sheer) {
    relief.zw = mix(relief.zw, vec2(0.0, face.cavity), sheer);
    lie.xy = mix(tilt, leant(tilt, face.lean), sheer);
}

void main() {
    const float detail_bias = parameters.x;
    const GroundPixel pixel = this_ground_pixel(detail_bias);
    const Surface surface = surface_at(pixel.place.xy, pixel.detail);
    const Sea sea = sea_at(pixel.place.xy, pixel.height, surface, pixel.detail);
    const Face face = face_at(pixel.place, pixel.tilt, surface.grain, pixel.face_detail);
    const float sheer = sheer_share(surface, pixel.tilt);

    write_level_ground(pixel, surface, face, sea);
    darken_in_fissure(surface.gaping);
    write_cliff(face, pixel.tilt, sheer);
#ifndef HURRIED
    write_steep_faces(pixel, surface, sheer, sea.share);
#endif
}
