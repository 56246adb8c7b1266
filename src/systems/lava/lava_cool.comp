// Cools a tile, and reports on it.
#include "systems/lava/lava_shader.glsl"

#define REPORT_SIZE report_size
#define REPORT_MAXIMA report_maxima
#include "world/tile_report.glsl"

void main() {
    report_tile(this_cell(), lava_cool(paced(constants, step_ratios[work_group()].x), this_cell()).figures);
}
