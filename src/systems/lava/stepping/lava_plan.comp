// Before a macro step: chooses how many steps it takes, and each tile's step ratio. One work group to a
// simulation.
#include "systems/lava/stepping/step_buffers.glsl"

const float rounding = 1e-3;  // of a step

void choose_steps(OrderRecord order) {
    Pace pace = slots[order.wall_slot].pace;
    if (order.given_step > 0.0) pace = Pace(order.given_wave, order.given_step, order.given_span);
    const float needed = order.duration / min(pace.step, order.longest_step) - rounding;
    slots[order.wall_slot].pace = pace;
    slots[order.wall_slot].steps = max(int(ceil(min(needed, float(order.most_steps)))), 1);
    slots[order.wall_slot].step_ratio = highest_step_ratio;
}

// A round lowers only ratios that it does not look for, so the order of the tiles does not matter.
void grade(int tile, int step_ratio) {
    const int beside = min(min(ratio_beside(tile, -1, 0), ratio_beside(tile, 1, 0)),
                           min(ratio_beside(tile, 0, -1), ratio_beside(tile, 0, 1)));
    if (beside == step_ratio) slots[slot_of(tile)].step_ratio = min(ratio_beside(tile, 0, 0), 2 * step_ratio);
}

void main() {
    const OrderRecord order = orders[work_group()];
    const int first = order.first_tile + int(gl_LocalInvocationID.x);
    const int end = order.first_tile + order.tile_count;
    if (gl_LocalInvocationID.x == 0u) choose_steps(order);
    for (int tile = first; tile < end; tile += tiles_in_a_group) {
        const int given = tiles[tile].given_ratio;
        slots[slot_of(tile)].step_ratio = given > 0 ? given : slots[slot_of(tile)].allowed_ratio;
    }
    // Lava that is never slowed must not run into a tile whose step is far too long.
    for (int step_ratio = 1; 2 * step_ratio < highest_step_ratio; step_ratio *= 2) {
        memoryBarrierBuffer();
        barrier();
        for (int tile = first; tile < end && order.delay_share == 0.0; tile += tiles_in_a_group)
            grade(tile, step_ratio);
    }
}
