// What every lava compute shader starts with.
// clang-format off
#include "world/tile_access.glsl"
#include "systems/lava/lava_constants.glsl"
#include "systems/lava/lava_report.glsl"
#include "systems/lava/lava_kernels.glsl"
#include "systems/lava/laws/pace.glsl"

CONSTANTS(0, LavaConstants, constants);

// For each active tile: of its faces, and of its cells.
layout(std430, binding = STEP_RATIOS_BINDING) restrict readonly buffer StepRatios {
    ivec2 step_ratios[];
};
