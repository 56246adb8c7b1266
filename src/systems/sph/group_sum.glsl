// A sum over a work group, in a fixed order.
#include "systems/sph/sph_shader.glsl"

shared vec4 terms[sph_group];

// Every invocation must call it, and only the first gets the sum.
vec4 group_sum(vec4 term) {
    terms[gl_LocalInvocationIndex] = term;
    barrier();
    vec4 sum = vec4(0.0);
    for (int i = 0; i < (gl_LocalInvocationIndex == 0u ? sph_group : 0); ++i) sum += terms[i];
    return sum;
}
