// Moves the answer by a batch of rounds. Taken together, they store the answer and the directions only once.
#include "systems/sph/operator.glsl"

void main() {
    const int own = this_invocation();
    if (own >= k.count) return;
    Unknowns answer = unknowns_of(field_answer, own);
    Unknowns last = unknowns_of(field_direction, own);
    Unknowns older = unknowns_of(field_direction + 2, own);
    for (int i = 0; i < rounds_in_a_batch; ++i) {
        if (i >= k.pending) continue;
        const vec4 step_length = k.step_lengths[i];
        const Unknowns direction =
            blend(step_length.xyz, unknowns_of(basis_field(k.round - k.pending + i), own), last, older);
        answer = Unknowns(answer.flow + step_length.w * direction.flow,
                          answer.spin + step_length.w * direction.spin);
        older = last;
        last = direction;
    }
    set_unknowns(field_answer, own, answer);
    set_unknowns(field_direction, own, last);
    set_unknowns(field_direction + 2, own, older);
}
