// Steps leave a little error in the density. This finds how far each particle should push its neighbours
// away.
#include "systems/sph/ties.glsl"

void main() {
    const int own = this_invocation();
    if (own >= k.count) return;
    const vec4 point = field_of(field_point, own);
    const Footing footing = footing_of(own, point.xyz);
    float density = kernel_weight(0.0) + footing.density;
    vec3 gradient = footing.gradient;
    float squares = 0.1;
    FOR_NEIGHBOURS(own, {
        const vec3 offset = offset_between(point.xyz, field_of(field_point, other).xyz);
        const float range = other == own ? kernel_reach : length(offset);
        const vec3 pull = kernel_pull(range) * offset;
        density += kernel_weight(range);
        gradient += pull;
        squares += dot(pull, pull);
    })
    const float excess = k.bulk_modulus > 0.0 ? 0.0 : point.w * max(density - 1.0, 0.0);
    set_field(field_link, own, vec4(point.xyz, excess / (squares + dot(gradient, gradient))));
}
