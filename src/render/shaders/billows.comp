// Noise that fills space and repeats, for clouds and fume. Its largest features are a quarter of its side.
// x is billowy, as a cumulus is, and yzw are plain fractals. All are about 0.5.
#include "render/shaders/common.glsl"
#include "fire/voxels.glsl"

layout(rgba8) uniform restrict writeonly image3D billows;

vec3 draws_at(ivec3 node, int period) {
    const ivec3 wrapped = (node + period) % period;
    return hash(vec2(wrapped.x + period * wrapped.z, wrapped.y + period));
}

// x is one less the distance to the nearest of some scattered points (Worley 1996), and yzw are value noise.
vec4 octave(vec3 place, int period) {
    const vec3 within = fract(place * float(period));
    const ivec3 home = ivec3(place * float(period));
    float nearest = 1.0;
    vec3 values = vec3(0.0);
    for (int i = 0; i < 3 * 3 * 3; ++i) {
        const ivec3 aside = ivec3(i % 3, i / 3 % 3, i / 9) - 1;
        const vec3 draws = draws_at(home + aside, period);
        const vec3 weights = smoothstep(0.0, 1.0, 1.0 - abs(within - vec3(aside)));
        nearest = min(nearest, distance(within, vec3(aside) + draws));
        values += weights.x * weights.y * weights.z * draws;
    }
    return vec4(1.0 - nearest, values);
}

void main() {
    // Cells to a side. They have no common factor, so the octaves do not line up.
    const ivec3 periods = ivec3(4, 9, 19);
    const vec3 weights = vec3(0.52, 0.3, 0.18);
    const ivec3 texel = this_voxel(imageSize(billows));
    const vec3 place = (vec3(texel) + 0.5) / vec3(imageSize(billows));
    imageStore(billows, texel,
               weights.x * octave(place, periods.x) + weights.y * octave(place, periods.y) +
                   weights.z * octave(place, periods.z));
}
