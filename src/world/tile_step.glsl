// The entry point of a pass over tiles. KERNEL names the one to run, and REPORTS is defined if that returns
// figures. The shader declares `constants`, and defines what world/tile_report.glsl needs.

#ifdef REPORTS
#include "world/tile_report.glsl"
#endif

void main() {
#ifdef REPORTS
    report_tile(this_cell(), KERNEL(constants, this_cell()).figures);
#else
    KERNEL(constants, this_cell());
#endif
}
