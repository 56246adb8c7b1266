// Holes in the surface: skylights, collapses and the cracks of vents. `width` is that of a sample in metres.
#include "render/shaders/surface_struct.glsl"
#include "render/shaders/fissures.glsl"

// A skylight has a broken rim, and all the glow of its cells is within that. `share` is that of the cells
// around which are openings.
void open_skylight(inout Surface surface, float share, float width) {
    const float at_the_rim = 0.38;  // as a share, as are the next four
    const vec2 up_the_wall = vec2(at_the_rim, 2.2 * at_the_rim);
    const vec2 near_opening = vec2(0.0, 0.03);
    const float least_blur = 0.012;
    const vec2 resolved_blurs = vec2(1.0, 0.3);
    const float blur_per_cell = 0.6;  // of a sample's width
    const float rim_wander = 0.7;
    const float rim_glow = 0.22;  // over that of the middle, since the wall is cooler
    const float glow_gain = 2.6;
    const float jagged = share * exp(rim_wander * surface.grain.fine.x + surface.grain.fine.w);
    const float blur = least_blur + blur_per_cell * width / frame.cell_size;
    const float resolved = ramp(resolved_blurs, blur);
    const float hole = ramp(at_the_rim - blur, at_the_rim + blur, jagged) * resolved;
    const float wall = mix(rim_glow, 1.0, ramp(up_the_wall, jagged));
    const float wholly_open = 1.0 / max(surface.heat.x, 1e-3);
    const float gathered = min(hole * glow_gain / max(share, at_the_rim), wholly_open) * wall;
    surface.heat.xyz *=
        mix(vec3(1.0), gathered * vec3(1.0 / wall, 1.0, 1.0), ramp(near_opening, share) * resolved);
    surface.opening = hole;
}

// In metres.
float opening_depth(Surface surface) {
    const float over_thickness = 0.9;
    const float deepest = 0.7;  // cells
    return surface.opening * min(over_thickness * surface.flow.thickness, deepest * frame.cell_size);
}

void open_fissure(inout Surface surface, vec2 place, float width) {
    const Fissure fissure = fissure_at(place, surface.grain, width);
    const float unburied = (1.0 - surface.lava) * (1.0 - surface.mantled);
    surface.gaping = unburied * fissure.inside;
    surface.relief += unburied * fissure.relief;
}
