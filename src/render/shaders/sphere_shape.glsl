// A blob of render/particles/blobs.hpp as two triangles that face a way. parameters: its pool's origin, and
// its size.
#include "render/shaders/common.glsl"

layout(binding = 12) uniform usamplerBuffer spheres;

vec4 sphere_part(int part) {
    return uintBitsToFloat(texelFetch(spheres, 3 * (gl_VertexID / 6) + part));
}

vec3 sphere_middle() {
    return parameters.xyz + sphere_part(0).xyz;
}

float sphere_radius() {
    return parameters.w * sphere_part(2).x;
}

// From -1 to 1.
vec2 card_corner() {
    const int corner = gl_VertexID % 6;
    return 2.0 * vec2(corner == 1 || corner == 3 || corner == 4, corner == 2 || corner > 3) - 1.0;
}
