// Every pass of the lava, over one of the lists of stepping/lava_list.comp. The host defines KERNEL and
// SIMULATIONS, and these where they hold: REPORTS, KEEPS_RATIO, UNDER_ROOFS, STARTS.
// clang-format off
#include "world/passes/tile_access.glsl"
#include "systems/lava/lava_constants.glsl"
#include "systems/lava/lava_report.glsl"
#include "systems/lava/lava_kernels.glsl"
#include "systems/lava/laws/pace.glsl"
#include "systems/lava/stepping/due_tile.glsl"
// clang-format on

#ifdef REPORTS
#define REPORT_SIZE report_size
#define REPORT_MAXIMA report_maxima
#include "world/passes/tile_report.glsl"
#endif

layout(std430, binding = REPORTS_BINDING + 1) restrict readonly buffer Due {
    ivec2 due_tiles[];
};
// Their step is the one that was planned, and their time is the macro step's end.
layout(std140, binding = 0) uniform Constants {
    LavaConstants given_constants[SIMULATIONS];
};

void main() {
    const DueTile due = unpacked_tile(due_tiles[work_group()]);
    const Cell cell = Cell(due.tile, int(gl_LocalInvocationID.x), int(gl_LocalInvocationID.y));
    LavaConstants k = given_constants[SIMULATIONS > 1 ? due.simulation : 0];
    const float planned_step = k.step;
    k.step = k.macro_step / float(due.steps);
    k.steps_done = float(due.substep);
    k.steps_left = float(due.steps - 1 - due.substep);
    k.time -= k.steps_left * k.step;
#ifdef STARTS
    store(cell, layer_supply, load(cell, layer_supply) * (k.step / planned_step));
#endif
#ifdef KEEPS_RATIO
    k = paced(k, due.step_ratio);
#endif
#if defined(REPORTS)
    report_tile(cell, KERNEL(k, cell).figures);
#elif defined(UNDER_ROOFS)
    if (k.has_roofs > 0.0) KERNEL(k, cell);
#else
    KERNEL(k, cell);
#endif
}
