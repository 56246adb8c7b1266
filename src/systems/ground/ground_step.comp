// Every pass of the ground.
// clang-format off
#include "world/tile_access.glsl"
#include "systems/ground/ground_constants.glsl"
#include "systems/ground/ground_kernels.glsl"
// clang-format on

CONSTANTS(0, GroundConstants, constants);

#define REPORT_SIZE ground_report_size
#define REPORT_MAXIMA ground_maxima
#include "world/tile_step.glsl"
