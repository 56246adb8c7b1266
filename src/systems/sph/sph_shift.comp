// Shifts particles apart where they are crowded, and out of the ground. Their velocities stay, so it takes no
// force, however stiff the lava.
#include "systems/sph/ties.glsl"

const float nearest_pair = 0.85;  // the kernel cannot part two that are much closer
const float longest_shift = 0.15;

void main() {
    const int own = this_invocation();
    if (own >= k.count || field_of(field_point, own).w == 0.0) return;
    const vec4 point = field_of(field_link, own);
    vec3 shift = -0.5 * point.w * footing_of(own, point.xyz).gradient;
    FOR_NEIGHBOURS(own, {
        const vec4 there = field_of(field_link, other);
        const vec3 offset = offset_between(point.xyz, there.xyz);
        const float range = length(offset);
        shift -= offset * (0.5 * (point.w + there.w) * kernel_pull(range) +
                           0.2 * max(nearest_pair - range, 0.0) / (range + 1e-3));
    })
    vec3 moved = point.xyz + shift * min(longest_shift / (length(shift) + 1e-9), 1.0);
    const vec4 plane = field_of(field_plane, own);
    moved += plane.xyz * max(least_height - dot(plane, vec4(moved, 1.0)), 0.0);
    set_field(field_point, own, vec4(moved, 1.0));
    particles[own].place = k.spacing * (moved - vec3(k.period * floor(moved.xy / max(k.period, 1e-9)), 0.0));
}
