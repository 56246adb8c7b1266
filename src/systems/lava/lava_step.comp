// The entry point of every pass but the cooling. KERNEL names the one to run.
#include "systems/lava/lava_shader.glsl"

void main() {
    KERNEL(constants, this_cell());
}
