// After the steps of a macro step: the ground that slumps or creeps through each face, and each cell's
// discharge.

SHARED real open_fall(IN(Cell) cell, int east, int south) {
    real fall = bed_fall(cell, east, south);
    return select(abs(fall) < sheer, fall, 0.0f);
}

// Sediment slumps beyond its angle of repose. Firm ground does so beyond the angle of banks, but only by as
// much as water has undercut it, so the cliffs of a DEM stand.
SHARED real slumping(IN(WaterConstants) k, IN(Cell) cell, int east, int south) {
    real across = open_fall(cell, -east, -south);
    real along = 0.25f * ((open_fall(cell, south, east) + open_fall(cell, south - east, east - south)) -
                          (open_fall(cell, -south, -east) + open_fall(cell, -south - east, -east - south)));
    real steepest = sqrt(across * across + along * along) + 1e-12f;
    flag forward = across > 0.0f;
    real undercut = load(cell, layer_cut) - load(cell, layer_cut, -east, -south);
    real of_silt =
        min(steepest - k.repose_slope * k.cell_size, upwind_value(cell, layer_silt, forward, east, south));
    real of_ground = min(steepest - k.bank_slope * k.cell_size, select(forward, undercut, -undercut));

    // A bank takes about as long to go as a stone to fall through a cell's length.
    real share = min(0.1f * k.macro_step * sqrt(real(k.gravity / k.cell_size)), 0.15f);
    real crept = min(real(k.creep * k.geological_step / (k.cell_size * k.cell_size)), 0.05f);
    real moved = across * (share * max(max(of_silt, of_ground), 0.0f) / steepest + crept);
    flag fixed_ground = upwind_value(cell, layer_drain, forward, east, south) > 0.0f ||
                        upwind_value(cell, layer_armour, forward, east, south) < 0.0f;
    return select(fixed_ground, 0.0f, moved);
}

SHARED real outflow_along(IN(Cell) cell, Layer stream, int east, int south) {
    return max(-load(cell, stream), 0.0f) + max(load(cell, stream, east, south), 0.0f);
}

SHARED void water_banks(IN(WaterConstants) k, IN(Cell) cell) {
    store(cell, layer_haul_x, slumping(k, cell, 1, 0));
    store(cell, layer_haul_y, slumping(k, cell, 0, 1));
    real along_x = outflow_along(cell, layer_stream_x, 1, 0);
    real along_y = outflow_along(cell, layer_stream_y, 0, 1);
    store(cell, layer_discharge, sqrt(along_x * along_x + along_y * along_y));
}
