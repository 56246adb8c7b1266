// What a face feels besides the film's own friction. An inertia is 1/M in (q' - q) / M, in s/m².

// M = g h dt. Momentum is not carried downstream here, so in fast flow the speed of signals is raised above
// that of the kinematic wave, as that transport would raise it.
SHARED real true_inertia(IN(LavaConstants) k, real depth, real speed) {
    return 1.0f / (max(k.gravity * depth, 16.0f * speed * speed) * k.step);
}

// The least that keeps the scheme's gravity wave inside a cell, however long the step.
SHARED float raised_inertia(IN(LavaConstants) k) {
    return k.step / (0.3f * k.cell_size * k.cell_size);
}

// The slope that turbulence takes, bed_friction · u² / gh, for each unit of flux. Its share of the surface
// slope is bed_friction · Re / 3, and it fades out where that is under a tenth, so laminar flow follows its
// own law.
SHARED real turbulent_drag(IN(LavaConstants) k, real per_depth, real speed, real slope2) {
    real per_speed = (k.bed_friction / k.gravity) * speed * per_depth;
    real taken2 = min(per_speed * speed, 1e6f) * min(per_speed * speed, 1e6f);
    return per_speed * per_depth * (taken2 / (taken2 + 0.01f * slope2 + 1e-20f));
}
