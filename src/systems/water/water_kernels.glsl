// The laws and kernels, in the order in which they use each other. Both back ends compile this list.
// clang-format off
#include "world/upwind.glsl"
#include "world/reach.glsl"
#include "world/tephra_column.glsl"
#include "systems/water/laws/friction.glsl"
#include "systems/water/laws/sediment.glsl"
#include "systems/water/kernels/water_survey.glsl"
#include "systems/water/kernels/water_flux.glsl"
#include "systems/water/kernels/water_transport.glsl"
#include "systems/water/kernels/water_banks.glsl"
#include "systems/water/kernels/water_bed.glsl"
#include "systems/water/kernels/water_exchange.glsl"
