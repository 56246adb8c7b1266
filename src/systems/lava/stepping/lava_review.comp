// After a macro step: sums the tiles' reports, and works out the next pace and step ratios. One work group to
// a simulation.
#include "systems/lava/stepping/step_buffers.glsl"

layout(std430, binding = 4) restrict readonly buffer Reports {
    float reports[];
};
layout(std430, binding = 5) restrict writeonly buffer Outcomes {
    float outcomes[];
};

// Two more sums, after those of the reports.
const int sum_of_work = report_size;
const int sum_of_steps = report_size + 1;
const int sum_count = report_size + 2;

shared float parts[sum_count][tiles_in_a_group];
shared float sums[sum_count];

TileReport report_of(int tile) {
    TileReport report;
    for (int i = 0; i < report_size; ++i) report[i] = reports[tile * report_size + i];
    return report;
}

Taken summed(OrderRecord order, int steps) {
    const int own = int(gl_LocalInvocationID.x);
    float part[sum_count];
    for (int i = 0; i < sum_count; ++i) part[i] = 0.0;
    for (int nth = own; nth < order.tile_count; nth += tiles_in_a_group) {
        const TileReport report = report_of(order.first_tile + nth);
        const int step_ratio = ratio_beside(order.first_tile + nth, 0, 0);
        for (int i = 0; i < report_size; ++i) part[i] = combined(i, part[i], report[i]);
        part[sum_of_work] += work_of(report, step_ratio);
        part[sum_of_steps] += float((steps + step_ratio - 1) / step_ratio);
    }
    for (int i = 0; i < sum_count; ++i) parts[i][own] = part[i];
    memoryBarrierShared();
    barrier();

    if (own < sum_count) {
        float sum = 0.0;
        for (int i = 0; i < min(order.tile_count, tiles_in_a_group); ++i)
            sum = combined(own, sum, parts[own][i]);
        sums[own] = sum;
    }
    memoryBarrierShared();
    barrier();

    Totals all_tiles;
    for (int i = 0; i < report_size; ++i) all_tiles[i] = sums[i];
    return Taken(order.duration, steps, order.tile_count, sums[sum_of_work], all_tiles);
}

void review_tile(StepRules rules, Taken taken, float wave, int tile) {
    const TileReport report = report_of(tile);
    const int allowed = report[report_thickness] > 0.0
                            ? next_step_ratio(rules, taken, wave, report, ratio_beside(tile, 0, 0))
                            : highest_step_ratio;
    slots[slot_of(tile)].allowed_ratio = allowed;
    int reaches = 0;
    for (int side = 0; side < 4; ++side) reaches |= int(report[report_to_west + side]) << reach_bits * side;
    const int first = int(gl_NumWorkGroups.x) * outcome_size + tile * tile_outcome_size;
    outcomes[first] = report[report_thickness];
    outcomes[first + 1] = float(allowed);
    outcomes[first + 2] = float(reaches);
}

void main() {
    const OrderRecord order = orders[work_group()];
    const StepRules rules = StepRules(order.cell_size, order.scale, order.delay_share);
    const Pace last = slots[order.wall_slot].pace;
    memoryBarrierBuffer();  // since one invocation replaces it, once all have been through summed()
    const Taken taken = summed(order, slots[order.wall_slot].steps);
    const Pace pace = next_pace(rules, last, taken);
    for (int nth = int(gl_LocalInvocationID.x); nth < order.tile_count; nth += tiles_in_a_group)
        review_tile(rules, taken, pace.wave, order.first_tile + nth);
    if (gl_LocalInvocationID.x != 0u) return;

    slots[order.wall_slot].pace = pace;
    const int first = work_group() * outcome_size;
    outcomes[first + outcome_wave] = pace.wave;
    outcomes[first + outcome_step] = pace.step;
    outcomes[first + outcome_span] = pace.span;
    outcomes[first + outcome_steps] = float(taken.steps);
    outcomes[first + outcome_tile_steps] = sums[sum_of_steps];
    for (int i = 0; i < report_size; ++i) outcomes[first + outcome_totals + i] = taken.all[i];
}
