// The step's equations, times a vector of unknowns: momentum, spin, and no change of density. They are
// symmetric.
#include "systems/sph/ties.glsl"

// A pressure that changes may squeeze the lava a little, which keeps the equations regular. One that is
// steady cannot.
const float change_give = 0.02;

struct Unknowns {
    vec4 flow;  // velocity and pressure
    vec3 spin;
};

Unknowns unknowns_of(int field, int particle) {
    return Unknowns(field_of(field, particle), field_of(field + 1, particle).xyz);
}

void set_unknowns(int field, int particle, Unknowns values) {
    set_field(field, particle, values.flow);
    set_field(field + 1, particle, vec4(values.spin, 0.0));
}

int basis_field(int round) {
    return field_basis + 2 * (round & 1);
}

int direction_field(int round) {
    return field_direction + 2 * (round & 1);
}

Unknowns unscaled(Unknowns values, vec4 scale) {
    const vec3 inverse = mix(vec3(0.0), 1.0 / max(scale.xyz, 1e-30), greaterThan(scale.xyz, vec3(0.0)));
    return Unknowns(values.flow * inverse.xxxz, values.spin * inverse.y);
}

Unknowns applied_to(int field, int own, Unknowns mine, vec4 scale) {
    const vec4 point = field_of(field_point, own);
    const vec3 velocity = mine.flow.xyz;
    const Footing footing = footing_of(own, point.xyz);
    const vec3 drag = point.w * footing.grip * (velocity + cross(mine.spin, footing.offset));
    vec3 force = inertia() * velocity + drag + mine.flow.w * footing.gradient;
    vec3 torque = inertia() * spin_inertia * mine.spin + cross(footing.offset, drag);
    float squeeze = dot(velocity, footing.gradient) - (change_give * scale.z + scale.w) * mine.flow.w;
    FOR_NEIGHBOURS(own, {
        const vec4 there = field_of(field_point, other);
        const Unknowns theirs = unknowns_of(field, other);
        const vec3 offset = offset_between(point.xyz, there.xyz);
        const float pull = kernel_pull(length(offset));
        const vec3 shear = tie_between(point.w, there.w, pull) *
                           slip_between(velocity, mine.spin, theirs.flow.xyz, theirs.spin, offset);
        force += (mine.flow.w + theirs.flow.w) * pull * offset - shear;
        torque -= 0.5 * cross(offset, shear);
        squeeze += pull * dot(offset, velocity - theirs.flow.xyz);
    })
    return Unknowns(vec4(force, squeeze), torque);
}
