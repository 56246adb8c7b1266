// How every kernel of the fire finds its voxel, as voxel_kernels.cpp dispatches them.

// One layer thick, since the layers of a large grid lie a power of two apart and so crowd a processor's
// cache.
const ivec3 block = ivec3(8, 8, 1);
const ivec3 east = ivec3(1, 0, 0);
const ivec3 north = ivec3(0, 1, 0);
const ivec3 up = ivec3(0, 0, 1);

layout(local_size_x = 8, local_size_y = 8, local_size_z = 1) in;

ivec3 this_voxel(ivec3 extent) {
    const ivec3 blocks = (extent + block - 1) / block;
    const int row = work_group() / blocks.x;
    const int layer = row / blocks.y;
    return block * ivec3(work_group() - row * blocks.x, row - layer * blocks.y, layer) +
           ivec3(gl_LocalInvocationID);
}

bool within(ivec3 voxel, ivec3 extent) {
    return all(lessThan(uvec3(voxel), uvec3(extent)));
}

// Beyond the grid, the nearest voxel.
vec4 fetch(sampler3D source, ivec3 voxel) {
    return texelFetch(source, clamp(voxel, ivec3(0), textureSize(source, 0) - 1), 0);
}

// `at` is in voxels, and whole at their middles.
vec4 between(sampler3D source, vec3 at) {
    return textureLod(source, (at + 0.5) / vec3(textureSize(source, 0)), 0.0);
}
