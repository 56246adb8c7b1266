// Four octaves of noise in each channel, which repeat. They are summed once here, so a ray reads them at
// once.
#include "fire/voxels.glsl"

uniform sampler3D eddies;
layout(rgba8) uniform restrict writeonly image3D grain;

vec4 octave(ivec3 texel, int spacing) {
    const int shift = 5 * spacing;  // texels, so that each octave reads other eddies
    const int period = imageSize(grain).x / spacing;
    const vec3 along = smoothstep(0.0, 1.0, (vec3(texel % spacing) + 0.5) / float(spacing));
    vec4 sum = vec4(0.0);
    for (int i = 0; i < 2 * 2 * 2; ++i) {
        const ivec3 corner = ivec3(i, i >> 1, i >> 2) & 1;
        const vec3 weights = mix(1.0 - along, along, vec3(corner));
        const ivec3 knot = ((texel / spacing + corner) % period + shift) % textureSize(eddies, 0);
        sum += weights.x * weights.y * weights.z * texelFetch(eddies, knot, 0);
    }
    return sum;
}

void main() {
    const ivec3 spacings = ivec3(8, 4, 2);  // texels; the finest octave is the eddies themselves
    const vec4 weights = vec4(0.5, 0.45, 0.32, 0.2);
    const ivec3 texel = this_voxel(imageSize(grain));
    const vec4 sum = weights.x * octave(texel, spacings.x) + weights.y * octave(texel + 1, spacings.y) +
                     weights.z * octave(texel, spacings.z) +
                     weights.w * texelFetch(eddies, texel.zxy % textureSize(eddies, 0), 0);
    imageStore(grain, texel, 0.5 + 0.5 * sum);
}
