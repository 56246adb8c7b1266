// The whole surface at a place. The mesh and the pixels both come from here, each at its own detail.
#include "render/shaders/land.glsl"
#include "render/shaders/patterns.glsl"
#include "render/shaders/flow.glsl"
#include "render/shaders/crust.glsl"

uniform sampler2D cover;  // see cover.frag
uniform sampler2D banks;  // see water_fields.comp

struct Surface {
    Grain grain;
    Flow flow;
    Crust crust;
    vec4 cover;
    vec4 heat;
    vec4 crowns;
    float lava;     // 1 on the flow
    float green;    // 1 under plants
    float forest;   // 1 under trees
    float loose;    // 1 on ash and scoria
    float burnt;    // 1 beside the flow
    float youth;    // of old lava
    float mantled;  // 1 under the eruption's own tephra
    float welded;   // 1 where that is spatter
    float fallen;   // 1 where clasts glow
    float ashen;    // 1 where even a thin fall has lain
    float silted;   // 1 under a river's sediment
    float scoured;  // 1 where water has run or cut
    float relief;   // m above the ground
};

struct Drift {
    vec2 moved;     // m
    vec2 way;       // in which it has gone, of any length
    float squeeze;  // how many times narrower that makes the pattern, at its narrowest
};

// Two sets of coordinates drift with the crust, and each is renewed while the other is on show. The change
// from one to the other goes plate by plate, since a cross-fade would ghost.
Drift drift_at(vec2 place, Flow flow, float detail) {
    const Spline fields = spline(drift, cells_from_origin(place), frame.window_origin);
    const float per_cover = 1.0 / max(flow.cover, 1e-4);
    const vec4 both = fields.value * per_cover;
    const vec4 east =
        vec4(1.0, 0.0, 1.0, 0.0) - (fields.along_x - both * flow.cover_slope.x) * per_cover / frame.cell_size;
    const vec4 north =
        vec4(0.0, 1.0, 0.0, 1.0) + (fields.along_y - both * flow.cover_slope.y) * per_cover / frame.cell_size;
    const vec4 squares = east * east + north * north;
    const vec2 squeezes = sqrt(max(squares.xz + squares.yw - 1.0, 1.0));

    const vec4 carried = textureLod(skin, window_coordinate(place), 0.0);
    const vec4 plate = pattern(plates, place - both.xy, 37.0, 0.0, min(detail, -2.0));
    const bool second = carried.x / max(carried.z, 1e-4) > 0.05 + 0.9 * plate.y;
    return all_bare || flow.inside <= 0.0 ? Drift(vec2(71.0), vec2(0.0), 1.0)
           : second                       ? Drift(both.zw, both.xy + both.zw, squeezes.y)
                                          : Drift(both.xy, both.xy + both.zw, squeezes.x);
}

// A thin fall lies in patches. Its glow is drawn as a crust's is: in the chinks between clasts, and where
// much of it is fresh, in threads down the slope.
void lay_tephra(inout Surface surface, vec4 fallen, float ragged) {
    surface.ashen = surface.mantled = surface.welded = surface.fallen = 0.0;
    if (all_bare) return;
    surface.ashen = ramp(0.02, 0.5, fallen.x);
    surface.mantled = ramp(0.25, 0.75, fallen.x + 1.5 * ragged * fallen.x * (1.0 - fallen.x));
    surface.welded = ramp(0.25, 0.65, fallen.y / max(fallen.x, 1e-3) + 0.8 * ragged);
    const float luminance = fallen.z * exp(2.5 * ragged);
    surface.fallen = luminance / (luminance + surface.heat.y * (1.0 - surface.mantled) + 1e-9);
    surface.heat =
        surface.heat * (1.0 - surface.mantled) + vec4(min(luminance / 200.0, 0.5), luminance, 0.0, fallen.w);
    surface.lava *= 1.0 - surface.mantled;
    surface.burnt = max(surface.burnt, surface.ashen);
}

// Rivers take the plants from their beds and from fresh scars.
void lay_silt(inout Surface surface, vec3 worked, float ragged) {
    const float patchy = exp(3.0 * ragged);
    surface.silted = ramp(0.08, 0.5, worked.x * patchy);
    surface.scoured =
        max(max(ramp(0.04, 0.2, worked.z * patchy), ramp(1.5, 5.0, worked.y * patchy)), surface.silted);
    surface.green *= 1.0 - surface.scoured;
    surface.forest *= 1.0 - ramp(0.0, 0.3, surface.scoured);
    surface.loose = max(surface.loose, max(surface.silted, 0.6 * surface.scoured));
}

Surface surface_at(vec2 place, float detail) {
    const float width = exp2(detail);
    Surface surface;
    const Grain grain = surface.grain = grain_at(place, detail);
    const vec2 tilt = textureLod(slope, land_coordinate(place), 0.0).xy;
    const Flow flow = surface.flow = flow_at(place, tilt, grain, detail);
    const float level = detail - log2(frame.cell_size);
    surface.lava = flow.cover > 0.0 ? saturate(0.5 + flow.inside / min(width, 0.5 * frame.cell_size)) : 0.0;
    surface.heat = erupted_at(heat, place, level);
    // A channel meets its levee in a line, not over a whole cell, and tears open along it.
    const float around = erupted_at(heat, place, max(level, 0.0) + 1.6).x;
    const float in_channel = surface.heat.x / (around + 2e-3) + 0.7 * grain.fine.z + 0.5 * grain.middle.x;
    const float banked = 0.04 + ramp(0.5, 0.58, in_channel) * (0.95 + 0.7 * ramp(0.9, 0.55, in_channel));
    surface.heat.xy *=
        mix(1.0, banked, ramp(0.0, -1.5, level) * ramp(0.005, 0.03, around) * ramp(0.9, 0.6, surface.heat.x));
    surface.heat *= mix(surface.lava / max(flow.cover, 0.2), 1.0 - flow.stranded, saturate(level + 0.5));

    const vec4 kinds = surface.cover =
        textureLod(cover, land_coordinate(place), land_level(place, width) - 1.0);
    const float near_flow = erupted_at(shape, place, log2(max(scorched_reach / frame.cell_size, 1.0))).x;
    const float ragged = 0.55 * grain.broad.z + 0.7 * grain.middle.z + 0.45 * grain.fine.z;
    surface.youth = 0.45 * kinds.y + 0.55 * ramp(0.42, 0.5, kinds.y + 0.9 * grain.middle.w + 0.35 * ragged);
    surface.burnt = ramp(0.02, 0.3, near_flow * (1.0 + 3.0 * ragged));
    lay_tephra(surface, erupted_at(tephra, place, level), ragged);
    surface.green = ramp(0.36, 0.54, kinds.x + ragged) * (1.0 - surface.mantled);
    surface.forest = ramp(0.62, 0.8, kinds.x + 0.8 * ragged) * (1.0 - surface.burnt) *
                     ramp(25.0, 90.0, distance(place, frame.eye.xy) + 60.0 * width);
    surface.loose = ramp(0.3, 0.75, max(kinds.z, kinds.w) - 0.9 * ragged);
    lay_silt(surface, textureLod(banks, land_coordinate(place), 0.0).xyz, ragged);
    surface.crowns = pattern(rubble, place + 5.0 * grain.middle.xy, 140.0, 0.8, detail);

    const bool heaped = surface.mantled > 0.5;
    const bool young = !all_bare && flow.inside > 0.0 && !heaped;
    // Clasts are finer than a flow's blocks, and those of a small vent finer still.
    const float finer = frame.cell_size < 1.0 ? 4.0 : 1.25;
    const Drift drifted = heaped ? Drift((1.0 - finer) * (place + frame.origin), -4.0 * tilt, finer * finer)
                                 : drift_at(place, flow, detail);
    const vec2 heading = normalize(drifted.way + 0.2 * grain.broad.xy + 1e-5);
    // The shift with height keeps the pattern from streaking down a steep front.
    surface.crust = crust_at(
        place - drifted.moved + min(flow.thickness, 2.0 * frame.cell_size) * vec2(0.45, 0.3), heading,
        heaped  ? 1.0
        : young ? flow.clinker
                : surface.youth,
        young ? flow.strain : 0.0, min(surface.heat.x, 1.0), detail + 0.5 * log2(drifted.squeeze));
    surface.crust.relief /= heaped ? finer : drifted.squeeze;

    // Hummocks stand in for what the DEM's cells are too large to hold.
    const float hummocks = (min(0.9 * frame.cell_size, 16.0) * grain.broad.w +
                            min(0.55 * frame.cell_size, 3.2) * grain.middle.w) *
                           (1.0 - 0.9 * surface.scoured);
    const float plants = surface.forest * (4.5 * surface.crowns.w + 5.0 * grain.middle.x) +
                         surface.green * (0.7 * grain.fine.w + 0.13 * surface.crust.tufts.x);
    const float buried = max(surface.loose, surface.green);
    const float old = mix(surface.crust.relief, 0.05 * surface.crust.tufts.x, buried) + plants +
                      min(0.2 * frame.cell_size, 1.2) * surface.youth * (1.0 - surface.scoured);
    const float bare = saturate(-flow.inside / min(1.5, 0.5 * frame.cell_size));
    const float clasts =
        mix(0.22, 1.1, surface.welded) * surface.crust.relief +
        min(0.03 * frame.cell_size, 0.07) * saturate(2.0 * length(tilt)) * surface.crust.streaks.x;
    surface.relief = hummocks * (1.0 - 0.6 * saturate(2.0 * near_flow)) + flow.thickness +
                     mix(flow.inside > 0.0 ? surface.crust.relief * saturate(flow.thickness) : old * bare,
                         clasts, surface.mantled);
    return surface;
}

// Relief dies out towards the shore, which keeps the sea flat.
float above_sea(float height, float cover_by_lava) {
    return max(ramp(0.0, 3.0, height - frame.sea_level), ramp(0.1, 0.42, cover_by_lava));
}
