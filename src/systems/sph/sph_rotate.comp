// One work group. The numbers of a round of MINRES (Paige and Saunders 1975). A round's Givens rotation needs
// the length of the next vector of the basis, so it is made one round late.
#include "systems/sph/group_sum.glsl"
#include "systems/sph/sph_shader.glsl"

// The weight is measured as the residual is, against the mean of the diagonal. So runny particles do not let
// the solve stop while the stiff ones are still unbalanced.
Lanczos first_round(vec4 sum) {
    Lanczos state;
    state.residual = sqrt(sum.x);
    state.aim = k.density * k.spacing * k.spacing * max(length(k.gravity), 1.0) * sum.w *
                inversesqrt(max(sum.z, 1e-30));
    state.beta = 0.0;
    state.cosine = state.last_cosine = 1.0;
    state.sine = state.last_sine = 0.0;
    state.own_weight = state.last_weight = state.older_weight = state.stride = 0.0;
    state.first_unused = state.second_unused = state.third_unused = 0.0;
    return state;
}

Lanczos rotated(Lanczos state, float next_beta) {
    const float diagonal = state.cosine * state.alpha - state.last_cosine * state.sine * state.beta;
    const float pivot = length(vec2(diagonal, next_beta));
    const float inverse = pivot > 1e-15 && state.beta > 1e-15 ? 1.0 / pivot : 0.0;
    state.own_weight = inverse / max(state.beta, 1e-15);
    state.last_weight = -inverse * (state.sine * state.alpha + state.last_cosine * state.cosine * state.beta);
    state.older_weight = -inverse * state.last_sine * state.beta;
    state.last_cosine = state.cosine;
    state.last_sine = state.sine;
    state.cosine = diagonal * inverse;
    state.sine = next_beta * inverse;
    state.stride = state.cosine * state.residual;
    state.residual *= -state.sine;
    return state;
}

void main() {
    vec4 own = vec4(0.0);
    for (int i = int(gl_LocalInvocationIndex); i * sph_group < k.count; i += sph_group) own += sums[i];
    const vec4 sum = group_sum(own);
    if (gl_LocalInvocationIndex != 0u) return;
    const float beta = sqrt(sum.x);
    Lanczos state = k.round == 0 ? first_round(sum) : rotated(solve, beta);
    state.last_beta = state.beta;
    state.beta = beta;
    state.alpha = sum.y / max(sum.x, 1e-30);
    solve = state;
}
