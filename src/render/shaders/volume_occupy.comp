// Marks the blocks of voxels that have anything to show in them or near them, so that rays can skip the rest.
#include "render/shaders/common.glsl"
#include "render/shaders/black_body.glsl"
#include "render/shaders/volume.glsl"
#include "fire/voxels.glsl"

layout(r32f) uniform restrict writeonly image3D occupied;

// Over 1 where there is smoke or fuel enough to show.
float visibility_at(vec3 place) {
    const float faintest_smoke = 6e-4;  // optical depth of a voxel
    const float fuel_gain = 20.0;       // since the grain gathers thin fuel into flames
    const vec4 contents = gas_at(place);
    return max(smoke_of(contents, place) * volume.voxel / faintest_smoke,
               fuel_gain * contents.x / volume.flame_fuel);
}

// Each sample is the mean of eight voxels, and they reach half a block beyond it.
void main() {
    const int samples = 4 * 4 * 4;
    const float spacing = 0.5;    // blocks
    const float overhang = 0.25;  // blocks
    const ivec3 texel = this_voxel(imageSize(occupied));
    if (!within(texel, imageSize(occupied))) return;
    const vec3 size = volume.size / vec3(imageSize(occupied));
    float most = 0.0;
    for (int i = 0; i < samples; ++i) {
        const vec3 node = vec3(ivec3(i, i >> 2, i >> 4) & 3);
        most = max(most, visibility_at(volume.low + size * (vec3(texel) - overhang + spacing * node)));
    }
    imageStore(occupied, texel, vec4(most > 1.0));
}
