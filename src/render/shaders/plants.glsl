// Scrub, bushes and woods. `ragged` is noise about 0, which frays their edges.
#include "render/shaders/surface_struct.glsl"

// 1 where a flow has not reached the old ground and its plants.
float clear_of_flow(Flow flow) {
    const vec2 covers = vec2(0.35, 0.02);
    return ramp(covers, flow.cover);
}

// A flow scorches its margins in patches. `cover_nearby` is its cover within the scorched reach.
float scorching(Surface surface, float cover_nearby, float ragged) {
    const float ragged_weight = 5.0;
    const float fine_weight = 5.0;
    const float middle_weight = 7.0;
    const float own_cover_weight = 2.0;
    const vec2 burning = vec2(0.16, 0.3);
    const float patchy = exp(ragged_weight * ragged + fine_weight * surface.grain.fine.w +
                             middle_weight * surface.grain.middle.x);
    return ramp(burning, cover_nearby * patchy + own_cover_weight * surface.flow.cover);
}

// Trees keep clear of an eye that is near the ground, so that they do not fill its view.
void grow_plants(inout Surface surface, vec2 place, float width, float ragged) {
    const vec2 enough_for_scrub = vec2(0.36, 0.54);
    const vec2 enough_for_trees = vec2(0.62, 0.8);
    const float forest_fraying = 0.8;
    const vec2 clearing = vec2(25.0, 90.0);  // m
    const float range_per_width = 60.0;      // a wide sample stands for a far eye
    const float lushness = surface.cover.x;
    surface.green = ramp(enough_for_scrub, lushness + ragged) * (1.0 - surface.mantled);
    surface.forest = ramp(enough_for_trees, lushness + forest_fraying * ragged) * (1.0 - surface.burnt) *
                     ramp(clearing, distance(place, frame.eye.xy) + range_per_width * width);
}

bool is_wooded(Surface surface) {
    return surface.forest > 0.5;
}

// Bushes are the same crowns, made small. Those of woods stay whole up to their edge.
void spread_crowns(inout Surface surface, vec2 place, float detail) {
    const float bush_size = 0.2;               // of a tree's
    const float warp = 14.0;                   // m
    const float turn = 0.8;                    // rad
    const vec2 bush_leaves = vec2(0.25, 0.4);  // of the canopy's height
    const vec2 tree_leaves = vec2(0.05, 0.2);  // likewise
    const float plant_size = is_wooded(surface) ? 1.0 : bush_size;
    surface.crowns = surface_pattern(layer_of_canopy, place + warp * surface.grain.broad.xy,
                                     plant_size * canopy_period, turn, detail);
    const float height = surface.crowns.x;
    surface.leafy = surface.green * (1.0 - surface.burnt) *
                    mix(ramp(bush_leaves, height), ramp(tree_leaves, height), surface.forest) *
                    clear_of_flow(surface.flow);
}

// In metres.
float plant_relief(Surface surface) {
    const float tree_height = 0.83;  // of the canopy's
    const float bush_height = 0.1;   // likewise
    const vec2 into_woods = vec2(0.4, 1.0);
    const float scrub_height = 0.4;  // m
    const float tuft_height = 0.13;  // m
    const float grown = is_wooded(surface) ? tree_height * ramp(into_woods, surface.forest)
                                           : bush_height * surface.green * (1.0 - surface.burnt);
    return canopy_height * surface.crowns.x * grown +
           surface.green * (scrub_height * surface.grain.fine.w + tuft_height * surface.crust.tufts.x);
}
