// Ends a round of the solve: a new direction, a stride along it, and the next vector of the basis. Each
// replaces the one of two rounds ago.
#include "systems/sph/operator.glsl"

Unknowns blend(vec3 weights, Unknowns first, Unknowns second, Unknowns third) {
    return Unknowns(mat3x4(first.flow, second.flow, third.flow) * weights,
                    mat3(first.spin, second.spin, third.spin) * weights);
}

float inverse_of(float beta) {
    return beta > 1e-15 ? 1.0 / beta : 0.0;
}

void main() {
    const int own = this_invocation();
    if (own >= k.count) return;
    const Unknowns older = unknowns_of(basis_field(k.round + 1), own);
    const Unknowns direction =
        blend(vec3(solve.own_weight, solve.last_weight, solve.older_weight), older,
              unknowns_of(direction_field(k.round + 1), own), unknowns_of(direction_field(k.round), own));
    const Unknowns answer = unknowns_of(field_answer, own);
    const vec3 weights = {inverse_of(solve.beta), -solve.alpha * inverse_of(solve.beta),
                          -solve.beta * inverse_of(solve.last_beta)};
    const Unknowns next =
        blend(weights, unknowns_of(field_product, own), unknowns_of(basis_field(k.round), own), older);
    set_unknowns(direction_field(k.round), own, direction);
    set_unknowns(
        field_answer, own,
        Unknowns(answer.flow + solve.stride * direction.flow, answer.spin + solve.stride * direction.spin));
    set_unknowns(basis_field(k.round + 1), own, next);
}
