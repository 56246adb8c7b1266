// The entry point of the three passes of a step. KERNEL names the one to run.
#include "systems/lava/lava_shader.glsl"

void main() {
    KERNEL(constants, this_cell());
}
