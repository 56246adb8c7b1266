// A channel meets its levee in a line, not over a whole cell, and tears open along it.
#include "render/shaders/surface_struct.glsl"

struct ChannelBanks {
    float open_gain;  // a factor for the share of bare melt
    float wall;       // m by which the bank is steepened
};

// About 1 in a channel and 0 on its levee. `open` is the share of bare melt.
float channel_share(float open, float open_around, Grain grain) {
    const float least_open = 2e-3;
    const float fine_weight = 0.7;
    const float middle_weight = 0.5;
    return open / (open_around + least_open) + fine_weight * grain.fine.z + middle_weight * grain.middle.x;
}

float channel_open_gain(float in_channel, float within_banks) {
    const float on_the_bank = 0.04;
    const float in_the_middle = 0.95;  // more than on the bank
    const float torn_edge = 0.7;       // more than in the middle
    const vec2 towards_banks = vec2(0.9, 0.55);
    return on_the_bank + within_banks * (in_the_middle + torn_edge * ramp(towards_banks, in_channel));
}

// The levee is raised and the channel lowered, away from the flow's margin.
float channel_wall(Flow flow, float within_banks) {
    const float tallest = 0.4;  // of the flow's thickness
    const float exaggeration = 1.3;
    const vec2 well_covered = vec2(0.85, 1.0);
    return exaggeration * (min(flow.rise, tallest * flow.thickness) * (1.0 - 2.0 * within_banks) *
                           ramp(well_covered, flow.cover));
}

// 1 where cells are large, both on the ground and in the picture.
float cells_show_at(float level) {
    const vec2 magnified = vec2(0.0, -1.5);   // mip levels
    const vec2 large_cells = vec2(1.0, 2.0);  // m
    return ramp(magnified, level) * ramp(large_cells, frame.cell_size);
}

ChannelBanks channel_banks_at(vec2 place, Flow flow, float open, Grain grain, float level) {
    const float surroundings = 1.6;  // mip levels, or three cells
    const vec2 bank_line = vec2(0.5, 0.58);
    const vec2 some_melt = vec2(0.005, 0.03);  // open share
    const vec2 some_crust = vec2(0.9, 0.6);    // likewise
    const float open_around = erupted_at(heat, place, max(level, 0.0) + surroundings).x;
    const float in_channel = channel_share(open, open_around, grain);
    const float within_banks = ramp(bank_line, in_channel);
    const float has_banks = ramp(some_melt, open_around) * ramp(some_crust, open);
    const vec2 sharp = {channel_open_gain(in_channel, within_banks), channel_wall(flow, within_banks)};
    const vec2 shown = mix(vec2(1.0, 0.0), sharp, cells_show_at(level) * has_banks);
    return ChannelBanks(shown.x, shown.y);
}
