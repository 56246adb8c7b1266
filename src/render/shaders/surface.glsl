// The whole surface at a place. The mesh and the pixels both come from here, each at its own detail.
#include "render/shaders/land.glsl"
#include "render/shaders/patterns.glsl"
#include "render/shaders/flow.glsl"
#include "render/shaders/surfaces.glsl"
#include "render/shaders/crust.glsl"
#include "render/shaders/drift.glsl"
#include "render/shaders/toes.glsl"
#include "render/shaders/fissures.glsl"

uniform sampler2D cover;  // see cover.frag
uniform sampler2D banks;  // see water_fields.comp

struct Surface {
    Grain grain;
    Flow flow;
    Crust crust;
    vec4 cover;
    vec4 heat;
    vec4 crowns;
    float lava;        // 1 on the flow
    float green;       // 1 under plants
    float forest;      // 1 under trees
    float leafy;       // 1 on the crown of a tree or a bush
    float loose;       // 1 on ash and scoria
    float burnt;       // 1 beside the flow
    float youth;       // of old lava
    float mantled;     // 1 under the eruption's own tephra
    float welded;      // 1 where that is spatter
    float fallen;      // 1 where clasts glow
    float ashen;       // 1 where even a thin fall has lain
    float silted;      // 1 under a river's sediment
    float scoured;     // 1 where water has run or cut
    float opening;     // 1 in a skylight or a collapse
    float weathering;  // see LavaState
    vec2 moved;        // m that the crust has drifted
    float rubbly;      // 1 on a'a
    float gaping;      // 1 in the crack of a vent
    float relief;      // m above the ground
};

// A channel meets its levee in a line, not over a whole cell, and tears open along it. `open` is the share of
// bare melt. This gives a factor for that, and the metres by which the bank's wall is steepened.
vec2 between_banks(vec2 place, Flow flow, float open, Grain grain, float level) {
    const float on_the_bank = 0.04;
    const float torn_edge = 0.7;                                                 // more than in the middle
    const float open_around = erupted_at(heat, place, max(level, 0.0) + 1.6).x;  // within three cells
    const float in_channel = open / (open_around + 2e-3) + 0.7 * grain.fine.z + 0.5 * grain.middle.x;
    const float within_banks = ramp(0.5, 0.58, in_channel);
    const float near_banks = ramp(0.9, 0.55, in_channel);
    const float cells_show = ramp(0.0, -1.5, level) * ramp(1.0, 2.0, frame.cell_size);
    const float has_banks = ramp(0.005, 0.03, open_around) * ramp(0.9, 0.6, open);
    const float wall =
        min(flow.rise, 0.4 * flow.thickness) * (1.0 - 2.0 * within_banks) * ramp(0.85, 1.0, flow.cover);
    return mix(vec2(1.0, 0.0), vec2(on_the_bank + within_banks * (0.95 + torn_edge * near_banks), 1.3 * wall),
               cells_show * has_banks);
}

// A skylight has a broken rim, and all the glow of its cells is within that. It gives 1 in the hole.
float open_skylight(inout Surface surface, float share, float width) {
    const float at_the_rim = 0.38;  // share of the cells around
    const float jagged = share * exp(0.7 * surface.grain.fine.x + 1.0 * surface.grain.fine.w);
    const float blur = 0.012 + 0.6 * width / frame.cell_size;
    const float hole = ramp(at_the_rim - blur, at_the_rim + blur, jagged) * ramp(1.0, 0.3, blur);
    const float wall =
        mix(0.22, 1.0, ramp(at_the_rim, 2.2 * at_the_rim, jagged));  // which is cooler towards the rim
    const float gathered = min(hole * 2.6 / max(share, at_the_rim), 1.0 / max(surface.heat.x, 1e-3)) * wall;
    surface.heat.xyz *=
        mix(vec3(1.0), gathered * vec3(1.0 / wall, 1.0, 1.0), ramp(0.0, 0.03, share) * ramp(1.0, 0.3, blur));
    return hole;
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

// How far a place lies from the crest of a mound: the top of a parabola through three heights across it.
float off_crest_at(vec2 place, Grain grain) {
    const float reach = max(1.5 * frame.cell_size, 3.0);
    const vec2 across = reach * normalize(vec2(0.35, 1.0) + 4.0 * grain.broad.xy);
    const vec3 heights = {erupted_at(shape, place - across, 0.5).y, erupted_at(shape, place, 0.5).y,
                          erupted_at(shape, place + across, 0.5).y};
    return 0.5 * reach * (heights.x - heights.z) / max(2.0 * heights.y - heights.x - heights.z, 0.02);
}

Surface surface_at(vec2 place, float detail) {
    const float width = exp2(detail);
    Surface surface;
    const Grain grain = surface.grain = grain_at(place, detail);
    const vec2 tilt = textureLod(slope, land_coordinate(place), 0.0).xy;
    Flow flow = flow_at(place, tilt, grain, detail);
    const vec4 carried = erupted_at(skin, place, 0.0);
    const Drift of_flow = drift_at(place, flow, carried, detail);
    const float patchy_speed =
        all_bare ? 0.0 : of_flow.speed * exp(3.0 * grain.middle.y + 2.0 * grain.fine.z);
    const float swift = ramp(rafting_speed, 4.0 * rafting_speed, patchy_speed);
    if (!all_bare) bud_toes(flow, place, swift, detail);
    surface.flow = flow;
    const float level = detail - log2(frame.cell_size);
    surface.lava = flow.cover > 0.0 ? saturate(0.5 + flow.inside / min(width, 0.5 * frame.cell_size)) : 0.0;
    surface.heat = erupted_at(heat, place, level);
    const vec2 banked = between_banks(place, flow, surface.heat.x, grain, level);
    surface.heat.xy *= banked.x;
    surface.heat *= mix(surface.lava / max(flow.cover, 0.2), 1.0 - flow.stranded, saturate(level + 0.5));

    const float hole = surface.opening = open_skylight(surface, carried.w, width);

    const vec4 kinds = surface.cover =
        textureLod(cover, land_coordinate(place), land_level(place, width) - 1.0);
    const vec2 nearby = erupted_at(shape, place, log2(max(scorched_reach / frame.cell_size, 1.0))).xy;
    const float near_flow = nearby.x;
    const float ragged = 0.55 * grain.broad.z + 0.7 * grain.middle.z + 0.45 * grain.fine.z;
    surface.youth = 0.45 * kinds.y + 0.55 * ramp(0.42, 0.5, kinds.y + 0.9 * grain.middle.w + 0.35 * ragged);
    surface.burnt =
        ramp(0.16, 0.3,
             near_flow * exp(5.0 * ragged + 5.0 * grain.fine.w + 7.0 * grain.middle.x) + 2.0 * flow.cover);
    lay_tephra(surface, erupted_at(tephra, place, level), ragged);
    surface.green = ramp(0.36, 0.54, kinds.x + ragged) * (1.0 - surface.mantled);
    surface.forest = ramp(0.62, 0.8, kinds.x + 0.8 * ragged) * (1.0 - surface.burnt) *
                     ramp(25.0, 90.0, distance(place, frame.eye.xy) + 60.0 * width);
    surface.loose = ramp(0.3, 0.75, max(kinds.z, kinds.w) - 0.9 * ragged);
    lay_silt(surface, textureLod(banks, land_coordinate(place), 0.0).xyz, ragged);
    // Bushes are the same crowns, made small. Those of woods stay whole up to their edge.
    const float plant_size = surface.forest > 0.5 ? 1.0 : 0.2;
    surface.crowns = surface_pattern(layer_of_canopy, place + 14.0 * grain.broad.xy,
                                     plant_size * canopy_period, 0.8, detail);

    const bool heaped = surface.mantled > 0.5;
    const bool young = !all_bare && flow.inside > 0.0 && !heaped;
    // Clasts are finer than a flow's blocks, and those of a small vent finer still.
    const float finer = frame.cell_size < 1.0 ? 4.0 : 1.25;
    const Drift drifted = heaped
                              ? Drift((1.0 - finer) * (place + frame.origin), -4.0 * tilt, finer * finer, 0.0)
                          : young ? drift_of_pattern(of_flow, patchy_speed, flow.clinker)
                                  : Drift(old_ground_shift + 12.0 * grain.broad.yx, vec2(0.0), 1.0, 0.0);
    LavaState lava;
    lava.heading = normalize(drifted.way + 0.2 * grain.broad.xy + 1e-5);
    lava.open = min(surface.heat.x, 1.0);
    lava.strain = young ? flow.strain : 0.0;
    const float river = ramp(0.04, 0.15, lava.open);
    lava.swift = young ? max(swift, hole * river) : 0.0;
    surface.weathering = lava.weathering =
        young ? 0.45 * ramp(0.02, 0.002, lava.open) + 0.4 * ramp(3e-4, 2e-5, lava.open) : 1.0;
    // Of the old ground, the younger flows are a'a, and the hummocks are tumuli.
    const float old_clinker = 0.5 + 6.0 * (kinds.y - 0.5 + 0.5 * grain.broad.z + 0.15 * grain.middle.w);
    lava.clinker = heaped  ? 1.0
                   : young ? max(flow.clinker * ramp(0.1, 0.0, carried.w), 0.46 * hole * (1.0 - river))
                           : old_clinker;
    lava.swelling = young ? flow.thickness - nearby.y / max(nearby.x, 0.05) : 4.0 * grain.middle.w - 0.3;
    lava.fallen = young ? step(0.5, hole) * (1.0 - river) : 0.0;
    lava.off_crest = young ? off_crest_at(place, grain) : 9.0 * grain.middle.x / 0.3;
    // The shift with height keeps blocks from streaking down a steep front.
    const vec2 climb =
        min(flow.thickness, 2.0 * frame.cell_size) * ramp(0.3, 0.6, flow.clinker) * vec2(0.45, 0.3);
    surface.crust =
        crust_at(place - drifted.moved + climb, flow.thickness, lava, detail + 0.5 * log2(drifted.squeeze));
    surface.moved = young ? drifted.moved : vec2(0.0);
    surface.rubbly = heaped ? 0.0
                            : surface.crust.blocky * (young ? 1.0 : 1.0 - max(surface.loose, surface.green)) /
                                  square(drifted.squeeze);
    // A tube is an oven, which glows evenly.
    surface.crust.fire = mix(surface.crust.fire, 0.62 + 0.07 * surface.crust.streaks.x,
                             0.9 * hole * ramp(0.12, 0.35, lava.open));
    surface.crust.relief /= heaped ? finer : drifted.squeeze;

    // Hummocks stand in for what the DEM's cells are too large to hold.
    const float hummocks = (min(0.9 * frame.cell_size, 16.0) * grain.broad.w +
                            min(0.55 * frame.cell_size, 3.2) * grain.middle.w) *
                           (1.0 - 0.9 * surface.scoured);
    const float plants = canopy_height * surface.crowns.x *
                             (surface.forest > 0.5 ? 0.83 * ramp(0.4, 1.0, surface.forest)
                                                   : 0.1 * surface.green * (1.0 - surface.burnt)) +
                         surface.green * (0.4 * grain.fine.w + 0.13 * surface.crust.tufts.x);
    surface.leafy =
        surface.green * (1.0 - surface.burnt) *
        mix(ramp(0.25, 0.4, surface.crowns.x), ramp(0.05, 0.2, surface.crowns.x), surface.forest) *
        ramp(0.35, 0.02, flow.cover);
    const float buried = max(surface.loose, surface.green);
    const float old = mix(0.7 * surface.crust.relief, 0.05 * surface.crust.tufts.x, buried) + plants +
                      min(0.2 * frame.cell_size, 1.2) * surface.youth * (1.0 - surface.scoured);
    const float bare = ramp(0.35, 0.02, flow.cover);
    const float clasts =
        mix(0.22, 1.1, surface.welded) * surface.crust.relief +
        min(0.03 * frame.cell_size, 0.07) * saturate(2.0 * length(tilt)) * surface.crust.streaks.x;
    surface.relief =
        hummocks * (1.0 - 0.6 * saturate(2.0 * near_flow)) + flow.thickness + banked.y +
        mix(flow.inside > 0.0 ? surface.crust.relief * saturate(min(3.0 * flow.thickness, flow.inside / 0.4))
                              : old * bare,
            clasts, surface.mantled) -
        hole * min(0.9 * flow.thickness, 0.7 * frame.cell_size);
    const Fissure fissure = fissure_at(place, grain, width);
    const float unburied = (1.0 - surface.lava) * (1.0 - surface.mantled);
    surface.gaping = unburied * fissure.inside;
    surface.relief += unburied * fissure.relief;
    return surface;
}

// Relief dies out towards the shore, which keeps the sea flat.
float above_sea(float height, float cover_by_lava) {
    return max(ramp(0.0, 3.0, height - frame.sea_level), ramp(0.1, 0.42, cover_by_lava));
}
