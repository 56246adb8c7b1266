// What every lava compute shader starts with.
// clang-format off
#include "world/tile_access.glsl"
#include "systems/lava/lava_constants.glsl"
#include "systems/lava/lava_report.glsl"
#include "systems/lava/lava_kernels.glsl"

layout(std140, binding = 0) uniform Constants {
    LavaConstants constants;
};
