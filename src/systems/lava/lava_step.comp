// The entry point of every pass but the cooling. KERNEL names the one to run, and STEP_RATIO its pace.
#include "systems/lava/lava_shader.glsl"

void main() {
    const int step_ratio = STEP_RATIO;
    if (is_due(constants, step_ratio)) KERNEL(paced(constants, step_ratio), this_cell());
}
