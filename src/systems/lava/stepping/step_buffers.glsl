// What the three shaders that control the step have in common.

#define wide float
#define Totals float[report_size]
#define TileReport float[report_size]

// clang-format off
#include "systems/lava/lava_report.glsl"
#include "systems/lava/stepping/step_limits.glsl"
#include "systems/lava/stepping/step_records.glsl"
// clang-format on

layout(local_size_x = tiles_in_a_group) in;

// What stays on the device between macro steps, for each slot. A simulation's own figures are in its wall's.
struct SlotState {
    int allowed_ratio;
    int step_ratio;
    int steps;
    Pace pace;
};

layout(std430, binding = 0) restrict readonly buffer Orders {
    OrderRecord orders[];
};
layout(std430, binding = 1) restrict readonly buffer Neighbourhoods {
    int neighbourhoods[];
};
layout(std430, binding = 2) restrict readonly buffer Tiles {
    TileRecord tiles[];
};
layout(std430, binding = 3) restrict coherent buffer Slots {
    SlotState slots[];
};

int slot_of(int tile) {
    return neighbourhoods[9 * tile + 4];
}

int ratio_beside(int tile, int east, int south) {
    return slots[neighbourhoods[9 * tile + 3 * (south + 1) + east + 1]].step_ratio;
}
