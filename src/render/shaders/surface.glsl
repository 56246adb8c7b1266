// The whole surface at a place. The mesh and the pixels both come from here, each at its own detail.
#include "render/shaders/surface_struct.glsl"
#include "render/shaders/drift.glsl"
#include "render/shaders/toes.glsl"
#include "render/shaders/channel_banks.glsl"
#include "render/shaders/openings.glsl"
#include "render/shaders/deposits.glsl"
#include "render/shaders/plants.glsl"
#include "render/shaders/lava_state.glsl"
#include "render/shaders/surface_relief.glsl"

uniform sampler2D cover;  // see cover.frag

// From close by, the heat of a cell is gathered onto the part of it that lava covers. This gives the metres
// by which a channel's bank is steepened.
float lay_lava(inout Surface surface, vec2 place, float width, float level) {
    const float widest_margin = 0.5;  // cells
    const float least_cover = 0.2;
    const Flow flow = surface.flow;
    surface.lava =
        flow.cover > 0.0 ? saturate(0.5 + flow.inside / min(width, widest_margin * frame.cell_size)) : 0.0;
    surface.heat = erupted_at(heat, place, level);
    const ChannelBanks banked = channel_banks_at(place, flow, surface.heat.x, surface.grain, level);
    surface.heat.xy *= banked.open_gain;
    surface.heat *=
        mix(surface.lava / max(flow.cover, least_cover), 1.0 - flow.stranded, saturate(level + 0.5));
    return banked.wall;
}

// Noise about 0 at all sizes, which frays the edges between kinds of ground.
float edge_raggedness(Grain grain) {
    const float broad_weight = 0.55;
    const float middle_weight = 0.7;
    const float fine_weight = 0.45;
    return broad_weight * grain.broad.z + middle_weight * grain.middle.z + fine_weight * grain.fine.z;
}

// Old flows get a sharp, lobed margin, and old ash and scoria a frayed one.
void lay_old_ground(inout Surface surface, vec2 place, float width, float ragged) {
    const float sharpening = 1.0;  // mip levels
    const float smooth_weight = 0.45;
    const float sharp_weight = 0.55;
    const vec2 flow_margin = vec2(0.42, 0.5);
    const float lobe_weight = 0.9;
    const float flow_fraying = 0.35;
    const vec2 loose_margin = vec2(0.3, 0.75);
    const float loose_fraying = 0.9;
    surface.cover = textureLod(cover, land_coordinate(place), land_level(place, width) - sharpening);
    const float youth = surface.cover.y;
    const float lobed_youth = youth + lobe_weight * surface.grain.middle.w + flow_fraying * ragged;
    const float ash_or_scoria = max(surface.cover.z, surface.cover.w);
    surface.youth = smooth_weight * youth + sharp_weight * ramp(flow_margin, lobed_youth);
    surface.loose = ramp(loose_margin, ash_or_scoria - loose_fraying * ragged);
}

// `detail` is as in patterns.glsl. Each step reads what those before it have found.
Surface surface_at(vec2 place, float detail) {
    const float width = exp2(detail);                    // m
    const float level = detail - log2(frame.cell_size);  // of the lava textures
    const vec2 tilt = textureLod(slope, land_coordinate(place), 0.0).xy;
    // In false colour, the channels of speed and of openings hold what is shown instead.
    const vec4 carried = erupted_at(skin, place, 0.0) * vec2(1.0, frame.in_colour).xyxy;
    const float opening_share = carried.w;
    const NearbyLava nearby = nearby_lava_at(place);
    const Grain grain = grain_at(place, detail);
    const float ragged = edge_raggedness(grain);

    Surface surface;
    surface.grain = grain;
    surface.flow = flow_at(place, tilt, grain, detail);
    const CrustMotion motion = crust_motion_at(place, surface.flow, carried, grain, detail);
    if (!all_bare) bud_toes(surface.flow, place, motion.swift, detail);
    const float bank_wall = lay_lava(surface, place, width, level);
    open_skylight(surface, opening_share, width);

    lay_old_ground(surface, place, width, ragged);
    surface.burnt = scorching(surface, nearby.cover, ragged);
    lay_tephra(surface, place, level, ragged);
    grow_plants(surface, place, width, ragged);
    lay_silt(surface, place, ragged);
    spread_crowns(surface, place, detail);

    lay_crust(surface, place, tilt, motion, opening_share, nearby, detail);
    surface.relief = relief_of_surface(surface, tilt, nearby.cover, bank_wall);
    open_fissure(surface, place, width);
    return surface;
}

// Relief dies out towards the shore, which keeps the sea flat.
float above_sea(float height, float cover_by_lava) {
    const vec2 shore_heights = vec2(0.0, 3.0);  // m
    const vec2 onto_lava = vec2(0.1, flow_margin_cover);
    return max(ramp(shore_heights, height - frame.sea_level), ramp(onto_lava, cover_by_lava));
}
