// Lanczos's method: the next vector of the basis.
#include "systems/sph/operator.glsl"

float inverse_of(float beta) {
    return beta > 1e-15 ? 1.0 / beta : 0.0;
}

void main() {
    const vec2 total = sums[place_in_ring(k.round)].xy;
    const float last_square = sums[place_in_ring(k.round - 1)].x;
    const float beta = sqrt(total.x);
    const float alpha = total.y / max(total.x, 1e-30);
    const float last_beta = k.round == 0 ? 0.0 : sqrt(last_square);
    const vec3 weights = {inverse_of(beta), -alpha * inverse_of(beta), -beta * inverse_of(last_beta)};
    const int own = this_invocation();
    if (own >= k.count) return;
    set_unknowns(basis_field(k.round + 1), own,
                 blend(weights, unknowns_of(field_product, own), unknowns_of(basis_field(k.round), own),
                       unknowns_of(basis_field(k.round - 1), own)));
}
