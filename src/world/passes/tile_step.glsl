// The entry point of a pass over tiles. The runner defines KERNEL, and REPORTS if that returns figures. The
// shader declares `constants`, and defines what tile_report.glsl needs.

#ifdef REPORTS
#include "world/passes/tile_report.glsl"
#endif

void main() {
#ifdef REPORTS
    report_tile(this_cell(), KERNEL(constants, this_cell()).figures);
#else
    KERNEL(constants, this_cell());
#endif
}
