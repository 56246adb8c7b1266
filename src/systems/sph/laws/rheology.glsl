// A Bingham fluid whose viscosity rises exponentially as it cools, and whose crust adds to its yield stress.
#include "systems/sph/laws/skin.glsl"

struct Rheology {
    float viscosity;
    float strength;
};

Rheology rheology_of(SphParticle particle) {
    const float crusted = min(particle.exposure, 1.0) * (1.0 - exp(-particle.skin_age / k.skin_time));
    return Rheology(
        k.viscosity * exp(min(k.stiffening * (k.hot - particle.temperature), 30.0)),
        k.yield_strength + k.crust_strength * crusted * skin_thickness(particle.skin_age) / k.spacing);
}

// A plug may strain by this much for each spacing that it travels, and in each step. A stiffer one would only
// slow the solve.
const float plug_strain = 5e-3;
const float step_strain = 3e-5;

// The yield stress acts as the viscosity that holds it at the last step's strain rate.
float apparent_viscosity(Rheology lava, float shear, vec3 velocity) {
    const float least = plug_strain * length(velocity) / k.spacing + step_strain / k.step;
    return min(lava.viscosity + lava.strength / max(shear, least), k.stiffest);
}

// By itself that would take many steps to give way. So where the stress was over the yield stress, the strain
// rate is taken half way, by its logarithm, to what that stress would drive.
float expected_shear(Rheology lava, float shear, float apparent) {
    return sqrt(shear * max(shear, (apparent * shear - lava.strength) / lava.viscosity));
}
