// The equations times the newest vector of the basis, and the two sums that Lanczos's method needs of it.
#include "systems/sph/group_sum.glsl"
#include "systems/sph/operator.glsl"

void main() {
    const int own = min(this_invocation(), k.count - 1);
    const vec4 scale = field_of(field_scale, own);
    const Unknowns basis = unknowns_of(basis_field(k.round), own);
    const Unknowns product = applied_to(basis_field(k.round), own, basis, scale);
    const bool exists = this_invocation() < k.count;
    if (exists) set_unknowns(field_product, own, unscaled(product, scale));
    const vec4 term = vec4(dot(basis.flow, scale.xxxz * basis.flow) + scale.y * dot(basis.spin, basis.spin),
                           dot(basis.flow, product.flow) + dot(basis.spin, product.spin),
                           scale.x > 0.0 ? vec2(scale.x, 1.0) : vec2(0.0));
    const vec4 sum = group_sum(exists ? term : vec4(0.0));
    if (gl_LocalInvocationIndex == 0u) sums[kept_bases + work_group()] = sum;
}
