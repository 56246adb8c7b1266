// Chooses what crust.glsl draws at a place: the eruption's own lava, a heap of its clasts, or old ground.
#include "render/shaders/surface_struct.glsl"
#include "render/shaders/drift.glsl"

// How far a place lies from the crest of a mound: the top of a parabola through three heights across it.
float off_crest_at(vec2 place, Grain grain) {
    const float reach_in_cells = 1.5;
    const float least_reach = 3.0;  // m
    const vec2 mean_way = vec2(0.35, 1.0);
    const float wander = 4.0;
    const float level = 0.5;
    const float least_bend = 0.02;  // m
    const float reach = max(reach_in_cells * frame.cell_size, least_reach);
    const vec2 across = reach * normalize(mean_way + wander * grain.broad.xy);
    const vec3 heights = {erupted_at(shape, place - across, level).y, erupted_at(shape, place, level).y,
                          erupted_at(shape, place + across, level).y};
    return 0.5 * reach * (heights.x - heights.z) / max(2.0 * heights.y - heights.x - heights.z, least_bend);
}

// Young lava dulls in two stages, as its cracks close.
float weathering_of_young(float open) {
    const float once_crusted = 0.45;
    const vec2 crusting = vec2(0.02, 0.002);  // open share
    const float once_cold = 0.4;
    const vec2 cooling = vec2(3e-4, 2e-5);  // open share
    return once_crusted * ramp(crusting, open) + once_cold * ramp(cooling, open);
}

// An opening shows either a river of lava or its fallen roof. The heading is left to `lay_crust`.
LavaState young_lava_state(Surface surface, vec2 place, float open, float swift, float opening_share,
                           NearbyLava nearby) {
    const vec2 running = vec2(0.04, 0.15);  // open share
    const vec2 clear_of_openings = vec2(0.1, 0.0);
    const float rubble_clinker = 0.46;
    const float hole = surface.opening;
    LavaState lava;
    lava.open = open;
    const float river = ramp(running, lava.open);
    lava.strain = surface.flow.strain;
    lava.swift = max(swift, hole * river);
    lava.weathering = weathering_of_young(lava.open);
    lava.clinker = max(surface.flow.clinker * ramp(clear_of_openings, opening_share),
                       rubble_clinker * hole * (1.0 - river));
    lava.swelling = surface.flow.thickness - nearby.thickness;
    lava.fallen = step(0.5, hole) * (1.0 - river);
    lava.off_crest = off_crest_at(place, surface.grain);
    return lava;
}

// Of the old ground, the younger flows are a'a.
float old_lava_clinker(float youth, Grain grain) {
    const float sharpness = 6.0;
    const float broad_weight = 0.5;
    const float middle_weight = 0.15;
    return 0.5 + sharpness * (youth - 0.5 + broad_weight * grain.broad.z + middle_weight * grain.middle.w);
}

// The hummocks of old ground are tumuli. A heap of clasts is drawn as old a'a.
LavaState old_lava_state(Surface surface, float open, bool heaped) {
    const float tumulus_height = 4.0;   // m for each unit of the noise
    const float mean_swelling = -0.3;   // m
    const float crest_distance = 30.0;  // m for each unit of the noise
    LavaState lava;
    lava.open = open;
    lava.strain = lava.swift = lava.fallen = 0.0;
    lava.weathering = 1.0;
    lava.clinker = heaped ? 1.0 : old_lava_clinker(surface.cover.y, surface.grain);
    lava.swelling = tumulus_height * surface.grain.middle.w + mean_swelling;
    lava.off_crest = crest_distance * surface.grain.middle.x;
    return lava;
}

// The shift with height keeps blocks from streaking down a steep front.
vec2 block_shift(Flow flow) {
    const float tallest = 2.0;  // cells
    const vec2 blocky = vec2(0.3, 0.6);
    const vec2 per_height = vec2(0.45, 0.3);
    return min(flow.thickness, tallest * frame.cell_size) * ramp(blocky, flow.clinker) * per_height;
}

// A tube is an oven, which glows evenly. A hole as wide as a large cell is open to the sky.
float fire_with_tube(Crust crust, float hole, float open) {
    const float oven_glow = 0.62;
    const float streakiness = 0.07;
    const float evenness = 0.9;
    const vec2 molten = vec2(0.12, 0.35);  // open share
    const vec2 narrow = vec2(5.0, 2.5);    // m
    return mix(crust.fire, oven_glow + streakiness * crust.streaks.x,
               evenness * hole * ramp(molten, open) * ramp(narrow, frame.cell_size));
}

// `tilt` is the slope of the ground, and `opening_share` is as in `open_skylight`.
void lay_crust(inout Surface surface, vec2 place, vec2 tilt, CrustMotion motion, float opening_share,
               NearbyLava nearby, float detail) {
    const float heading_wander = 0.2;
    const float open = min(surface.heat.x, 1.0);
    const bool heaped = surface.mantled > 0.5;
    const bool young = !all_bare && surface.flow.inside > 0.0 && !heaped;
    const Drift drifted = heaped  ? drift_of_clasts(place, tilt)
                          : young ? drift_of_pattern(motion, surface.flow.clinker)
                                  : drift_of_old_ground(surface.grain);
    LavaState lava = young ? young_lava_state(surface, place, open, motion.swift, opening_share, nearby)
                           : old_lava_state(surface, open, heaped);
    lava.heading = normalize(drifted.way + heading_wander * surface.grain.broad.xy + 1e-5);

    surface.crust = crust_at(place - drifted.moved + block_shift(surface.flow), surface.flow.thickness, lava,
                             detail + 0.5 * log2(drifted.squeeze));
    surface.crust.fire = fire_with_tube(surface.crust, surface.opening, open);
    surface.crust.relief /= heaped ? clast_fineness() : drifted.squeeze;
    surface.weathering = lava.weathering;
    surface.moved = young ? drifted.moved : vec2(0.0);
    const float exposed = young ? 1.0 : 1.0 - old_lava_hidden(surface);
    surface.rubbly = heaped ? 0.0 : surface.crust.blocky * exposed / square(drifted.squeeze);
}
