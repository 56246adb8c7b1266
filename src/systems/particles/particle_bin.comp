// Fills the squares for the first step of a macro step. particle_move does so for the others.
#include "systems/particles/particle_shader.glsl"

void main() {
    if (this_invocation() < k.count) bin(particle_at(this_invocation()));
}
