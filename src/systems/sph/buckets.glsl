// Finding neighbours in linear time. Cubes as wide as the kernel's reach share a table of buckets, each a
// list through its particles. Numbers in the lists count from 1.
#include "systems/sph/sph_shader.glsl"

ivec3 cube_of(vec3 point) {
    return ivec3(floor(point / kernel_reach));
}

// The multipliers keep the 27 cubes around any one in different buckets.
int bucket_of(ivec3 cube) {
    const vec2 around = k.period / kernel_reach;
    cube.xy -= ivec2(around * floor((vec2(cube.xy) + 0.5) / max(around, 1.0)));
    const ivec2 strides = ivec2(vec2(0.618034, 0.754878) * float(k.buckets)) | 1;
    return (cube.x + cube.y * strides.x + cube.z * strides.y) & (k.buckets - 1);
}

int last_in(int bucket) {
    return number_heads + bucket;
}

int highest_in(int bucket) {
    return number_heads + k.buckets + bucket;
}

int pushed_before(int particle) {
    return number_heads + 2 * k.buckets + particle;
}
