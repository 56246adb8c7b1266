// The height of the surface over the ground of the map. All of these give metres.
#include "render/shaders/surface_struct.glsl"
#include "render/shaders/openings.glsl"
#include "render/shaders/plants.glsl"

// Hummocks stand in for what the DEM's cells are too large to hold. They are lower in a river's bed and
// around a flow.
float hummock_relief(Surface surface, float cover_nearby) {
    const float broad_height = 0.9;    // cells for each unit of the noise
    const float tallest_broad = 16.0;  // m for each unit
    const float middle_height = 0.55;  // cells for each unit
    const float tallest_middle = 3.2;  // m for each unit
    const float lost_to_rivers = 0.9;
    const float lost_to_lava = 0.6;
    const float lava_per_cover = 2.0;
    const float hummocks = min(broad_height * frame.cell_size, tallest_broad) * surface.grain.broad.w +
                           min(middle_height * frame.cell_size, tallest_middle) * surface.grain.middle.w;
    return hummocks * (1.0 - lost_to_rivers * surface.scoured) *
           (1.0 - lost_to_lava * saturate(lava_per_cover * cover_nearby));
}

// The younger of the old flows stand over their neighbours.
float old_ground_relief(Surface surface) {
    const float left_by_weather = 0.7;
    const float tuft_height = 0.05;  // m
    const float flow_height = 0.2;   // cells
    const float tallest_flow = 1.2;  // m
    const float rock = mix(left_by_weather * surface.crust.relief, tuft_height * surface.crust.tufts.x,
                           old_lava_hidden(surface));
    const float old_flow =
        min(flow_height * frame.cell_size, tallest_flow) * surface.youth * (1.0 - surface.scoured);
    return (rock + plant_relief(surface) + old_flow) * clear_of_flow(surface.flow);
}

// A crust is flatter where its flow is thin, and at the margin.
float young_crust_relief(Surface surface) {
    const float per_thickness = 3.0;  // 1/m
    const float margin_width = 0.4;   // m
    return surface.crust.relief *
           saturate(min(per_thickness * surface.flow.thickness, surface.flow.inside / margin_width));
}

// Spatter is rougher than scoria, and both lie in streaks down a slope.
float tephra_relief(Surface surface, vec2 tilt) {
    const float of_scoria = 0.22;       // over the relief of the crust's pattern
    const float of_spatter = 1.1;       // likewise
    const float streak_height = 0.03;   // cells
    const float tallest_streak = 0.07;  // m
    const float streaks_per_slope = 2.0;
    return mix(of_scoria, of_spatter, surface.welded) * surface.crust.relief +
           min(streak_height * frame.cell_size, tallest_streak) * saturate(streaks_per_slope * length(tilt)) *
               surface.crust.streaks.x;
}

// `tilt` is the slope of the ground.
float relief_of_surface(Surface surface, vec2 tilt, float cover_nearby, float bank_wall) {
    const float old = old_ground_relief(surface);
    const float unmantled = surface.flow.inside > 0.0 ? young_crust_relief(surface) : old;
    return hummock_relief(surface, cover_nearby) + surface.flow.thickness + bank_wall +
           mix(unmantled, tephra_relief(surface, tilt), surface.mantled) - opening_depth(surface);
}
