// A corner of the SPH surface. parameters: its pool's origin, and its spacing.
#include "render/shaders/common.glsl"

layout(binding = 12) uniform usamplerBuffer points;     // point and relief; normal and number of sites
layout(binding = 13) uniform usamplerBuffer triangles;  // corners, and where the first one's sites are listed

ivec4 this_triangle() {
    return ivec4(texelFetch(triangles, gl_VertexID / 3));
}

vec4 point_part(int corner, int part) {
    return uintBitsToFloat(texelFetch(points, 2 * this_triangle()[corner] + part));
}

vec3 corner_place() {
    const vec4 point = point_part(gl_VertexID % 3, 0);
    return parameters.xyz + parameters.w * (point.xyz + point.w * point_part(gl_VertexID % 3, 1).xyz);
}
