// The momentum of shallow water at a face: (q' - q) / M = S - drag · q' |q'|, with q as it has been carried.

// Manning's law. A steep bed builds steps and pools, which hold the flow near critical (Grant 1997).
SHARED real bed_drag(IN(WaterConstants) k, real depth, real steepness) {
    real per_depth = 1.0f / depth;
    return max(k.friction * inverse_cbrt(depth), steepness * (1.0f / k.gravity)) *
           (per_depth * per_depth * per_depth);
}

// 1/M, with M = g h dt. In deep water it is raised, so that a wave stays within a cell in a step.
SHARED real water_inertia(IN(WaterConstants) k, real depth) {
    return max((1.0f / depth) * (1.0f / (k.gravity * k.step)), k.step / (0.3f * k.cell_size * k.cell_size));
}

// The q > 0 for which q · (inertia + drag · |(q, cross)|) = drive: one Newton step from the old flux, which
// is exact in steady flow, under the root that there is with no cross flow.
SHARED real flux_under(real drive, real inertia, real drag, real old, real cross) {
    real alone = 2.0f * drive / (inertia + sqrt(inertia * inertia + 4.0f * drag * drive));
    real from = min(old, alone);
    real whole = sqrt(from * from + cross * cross) + 1e-18f;
    real bend = drag * from * (from / whole);
    return min((drive + bend * from) / (inertia + drag * whole + bend), alone);
}
