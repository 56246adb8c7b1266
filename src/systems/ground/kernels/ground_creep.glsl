// The hot spatter that creeps through each face in a step.

SHARED real creeping(IN(GroundConstants) k, IN(Cell) cell, int east, int south) {
    real drop = open_drop(cell, -east, -south);
    flag forward = drop > 0.0f;
    real spatter = min(upwind_value(cell, layer_spatter, forward, east, south),
                       upwind_value(cell, layer_mantle, forward, east, south));
    real mobility = creep_mobility(k, spatter, upwind_value(cell, layer_tephra_heat, forward, east, south));
    real moved = min(min(mobility * (k.step / (k.cell_size * k.cell_size)), most_evened) * abs(drop),
                     most_taken * spatter);
    return select(forward, moved, -moved);
}

SHARED void ground_creep(IN(GroundConstants) k, IN(Cell) cell) {
    store(cell, layer_slide_x, creeping(k, cell, 1, 0));
    store(cell, layer_slide_y, creeping(k, cell, 0, 1));
}
