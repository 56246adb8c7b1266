// The viscous ties of a particle to its neighbours and to the ground, in Pa·s. Each resists the slip between
// the two: their relative velocity, less what their spins account for. So a rigid turn costs nothing.
#include "systems/sph/sph_shader.glsl"

// The harmonic mean, which is right for layers in shear.
float tie_between(float viscosity, float other_viscosity, float pull) {
    return pull * (8.0 * viscosity * other_viscosity / (viscosity + other_viscosity));
}

// Spins are in m/s: radians a second, times the spacing.
vec3 slip_between(vec3 velocity, vec3 spin, vec3 other_velocity, vec3 other_spin, vec3 offset) {
    return other_velocity - velocity - 0.5 * cross(spin + other_spin, offset);
}

const float least_height = 0.35;  // of a particle over the ground

struct Footing {
    vec3 offset;    // to the ground
    float grip;     // its tie over the viscosity
    float density;  // what the ground adds
    vec3 gradient;  // of that
};

// Lava does not wet rock, so a cliff that bears none of its weight has no grip on it.
Footing footing_of(int own, vec3 point) {
    const vec4 plane = field_of(field_plane, own);
    const float height = dot(plane, vec4(point, 1.0));
    const float lever = clamp(height, 0.25, 1.5);
    const vec2 density = ground_density(height);
    return Footing(-lever * plane.xyz, 2.0 * min(1.5 - lever, 1.0) / lever * smoothstep(0.3, 0.6, plane.z),
                   density.x, -density.y * plane.xyz);
}

// A drop of a particle or two would roll away like a marble, where a real one must deform to roll. This is
// the tie of its spin to the ground, over the viscosity.
float rolling_grip(Footing footing, float exposure) {
    return 0.25 * footing.grip * smoothstep(2.0, 3.5, exposure);
}

float inertia() {
    return k.density * k.spacing * k.spacing / k.step;
}

const float spin_inertia = 0.1;  // of that
