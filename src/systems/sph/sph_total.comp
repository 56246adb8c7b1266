// One work group. Adds up the sums that sph_apply.comp's groups have left.
#include "systems/sph/group_sum.glsl"
#include "systems/sph/operator.glsl"

void main() {
    vec4 share = vec4(0.0);
    for (int i = this_invocation(); i * sph_group < k.count; i += sph_group) share += sums[kept_bases + i];
    const vec4 total = group_sum(share);
    if (this_invocation() == 0) sums[place_in_ring(k.round)] = total;
}
