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
    work[(field + 1) * k.count + particle].xyz = values.spin;
}

Unknowns blend(vec3 weights, Unknowns first, Unknowns second, Unknowns third) {
    return Unknowns(mat3x4(first.flow, second.flow, third.flow) * weights,
                    mat3(first.spin, second.spin, third.spin) * weights);
}

// From round -1 on.
int place_in_ring(int round) {
    return int(uint(round + kept_bases) % uint(kept_bases));
}

int basis_field(int round) {
    return field_basis + 2 * place_in_ring(round);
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
    const float rolling = point.w * rolling_grip(footing, field_of(field_sensed, own).w);
    vec3 torque = (inertia() * spin_inertia + rolling) * mine.spin + cross(footing.offset, drag);
    float squeeze = dot(velocity, footing.gradient) - (change_give * scale.z + scale.w) * mine.flow.w;
    // FOR_NEIGHBOURS, but with the roots and divisions of four pairs side by side, so that they overlap.
    for (int texel = 0; texel < most_neighbours / 4; ++texel) {
        const ivec4 four = neighbours_in(own, texel);
        mat4 theres;
        for (int i = 0; i < 4; ++i) theres[i] = field_of(field_point, four[i]);
        mat4x3 offsets;
        vec4 pulls;
        vec4 ties;
        for (int i = 0; i < 4; ++i) offsets[i] = offset_between(point.xyz, theres[i].xyz);
        for (int i = 0; i < 4; ++i) pulls[i] = kernel_pull(length(offsets[i]));
        for (int i = 0; i < 4; ++i) ties[i] = tie_between(point.w, theres[i].w, pulls[i]);
        for (int i = 0; i < 4; ++i) {
            const Unknowns theirs = unknowns_of(field, four[i]);
            const vec3 shear =
                ties[i] * slip_between(velocity, mine.spin, theirs.flow.xyz, theirs.spin, offsets[i]);
            force += (mine.flow.w + theirs.flow.w) * pulls[i] * offsets[i] - shear;
            torque -= 0.5 * cross(offsets[i], shear);
            squeeze += pulls[i] * dot(offsets[i], velocity - theirs.flow.xyz);
        }
        if (four.w == own) break;
    }
    return Unknowns(vec4(force, squeeze), torque);
}
