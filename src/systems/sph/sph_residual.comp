// What the starting answer leaves unbalanced. It is the first vector of the solve's basis.
#include "systems/sph/operator.glsl"

void main() {
    const int own = this_invocation();
    if (own >= k.count) return;
    const vec4 scale = field_of(field_scale, own);
    const Unknowns start = unknowns_of(field_answer, own);
    const Unknowns found = applied_to(field_answer, own, start, scale);
    const float wet = clamp(0.5 + k.sea_level - field_of(field_point, own).z, 0.0, 1.0);
    const vec3 weight = k.density * (1.0 - wet * k.buoyancy) * k.spacing * k.spacing * k.gravity;
    const Unknowns left = Unknowns(
        vec4(inertia() * start.flow.xyz + weight, -change_give * scale.z * start.flow.w) - found.flow,
        inertia() * spin_inertia * start.spin - found.spin);
    const Unknowns none = Unknowns(vec4(0.0), vec3(0.0));
    set_unknowns(basis_field(0), own, unscaled(left, scale));
    set_unknowns(basis_field(-1), own, none);
    set_unknowns(field_direction, own, none);
    set_unknowns(field_direction + 2, own, none);
}
