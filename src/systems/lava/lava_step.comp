// The entry point of every pass but the cooling. KERNEL names the one to run, and STRIDE its pace.
#include "systems/lava/lava_shader.glsl"

void main() {
    const int stride = STRIDE;
    if (is_due(constants, stride)) KERNEL(paced(constants, stride), this_cell());
}
