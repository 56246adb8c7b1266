// The laws and kernels, in the order in which they use each other. Both back ends compile this list.
// clang-format off
#include "world/upwind.glsl"
#include "world/ground_drop.glsl"
#include "systems/ground/laws/welding.glsl"
#include "systems/ground/laws/erosion.glsl"
#include "systems/ground/kernels/slopes.glsl"
#include "world/tephra_column.glsl"
#include "systems/ground/kernels/ground_slide.glsl"
#include "systems/ground/kernels/ground_creep.glsl"
#include "systems/ground/kernels/ground_drag.glsl"
#include "systems/ground/kernels/ground_heap.glsl"
#include "systems/ground/kernels/ground_settle.glsl"
