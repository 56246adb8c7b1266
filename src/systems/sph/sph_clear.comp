// Empties the tallies and the buckets.
#include "systems/sph/sph_shader.glsl"

void main() {
    if (this_invocation() < number_heads + 2 * k.buckets) numbers[this_invocation()] = 0;
}
