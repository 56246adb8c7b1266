// One round of avalanching: what crosses each face, down the steepest slope and in proportion to its excess.

SHARED real sliding(IN(GroundConstants) k, IN(Cell) cell, int east, int south) {
    FaceSlope slope = slope_at(cell, east, south);
    flag forward = slope.across > 0.0f;
    real scoria = upwind_value(cell, layer_scoria, forward, east, south);
    real tephra = scoria + upwind_value(cell, layer_spatter, forward, east, south);
    real loose =
        min(scoria, upwind_value(cell, layer_mantle, forward, east, south));  // lava holds what it covers
    // Mohr and Coulomb's long slope: cohesion adds the less, the thicker the pile that it must hold.
    real standing =
        min(k.repose_slope + k.cohesion / (k.density * k.packing * k.gravity * max(tephra, 1e-3f)),
            k.spatter_slope);
    real of_scoria = min(most_evened * (slope.steepest - k.repose_slope * k.cell_size), most_taken * loose);
    real of_spatter = min(most_evened * (slope.steepest - standing * k.cell_size), most_taken * tephra);
    real moved = max(max(of_scoria, of_spatter), 0.0f) * abs(slope.across) / slope.steepest;
    return select(forward, moved, -moved);
}

SHARED void ground_slide(IN(GroundConstants) k, IN(Cell) cell) {
    store(cell, layer_slide_x, sliding(k, cell, 1, 0));
    store(cell, layer_slide_y, sliding(k, cell, 0, 1));
}
