// Sums the flames in each part of the volume into one lamp, which is how they light all else.
#include "compute/finite.glsl"
#include "render/shaders/common.glsl"
#include "render/shaders/black_body.glsl"
#include "render/shaders/volume.glsl"

const int team = 64;
const float most_along_a_side = 32.0;  // samples
const float escaping = 0.8;            // of the light, past the flame's own soot

layout(local_size_x = team) in;

layout(rgba32f) uniform restrict writeonly image2D lamps;  // place and radius; then candela

shared vec3 intensities[team];
shared vec4 moments[team];

void main() {
    const ivec3 parts = ivec3(volume.lamp_grid);
    const int lamp = work_group();
    const vec3 size = volume.size / volume.lamp_grid;
    const vec3 middle =
        volume.low +
        size * (vec3(lamp % parts.x, lamp / parts.x % parts.y, lamp / (parts.x * parts.y)) + 0.5);
    const ivec3 counts = ivec3(min(ceil(size / volume.voxel), most_along_a_side));
    const vec3 spacing = size / vec3(counts);
    const int own = int(gl_LocalInvocationIndex);

    vec3 intensity = vec3(0.0);
    vec4 moment = vec4(0.0);
    for (int row = own; row < counts.y * counts.z; row += team) {
        const vec2 across = vec2(row % counts.y, row / counts.y);
        for (int x = 0; x < counts.x; ++x) {
            const vec3 offset = spacing * (vec3(x, across) + 0.5) - 0.5 * size;
            const vec3 emitted = medium_of(gas_at(middle + offset), middle + offset).emitted.rgb;
            if (!is_finite(vec4(emitted, 0.0))) continue;
            intensity += emitted;
            moment += emitted.r * vec4(offset, dot(offset, offset));
        }
    }
    intensities[own] = intensity;
    moments[own] = moment;
    barrier();
    if (own > 0) return;
    for (int i = 1; i < team; ++i) {
        intensity += intensities[i];
        moment += moments[i];
    }
    moment /= intensity.r + 1e-20;
    const float radius = sqrt(max(moment.w - dot(moment.xyz, moment.xyz), square(volume.voxel)));
    imageStore(lamps, ivec2(lamp, 0), vec4(middle + moment.xyz, radius));
    imageStore(lamps, ivec2(lamp, 1), vec4(escaping * intensity * spacing.x * spacing.y * spacing.z, 0.0));
}
