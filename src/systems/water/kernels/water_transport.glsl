// Second pass of a step: move water and its load along the fluxes, and add and take what is not carried.

SHARED real hauled_in(IN(Cell) cell) {
    PRECISE real gain = (load(cell, layer_haul_x) - load(cell, layer_haul_x, 1, 0)) +
                        (load(cell, layer_haul_y) - load(cell, layer_haul_y, 0, 1));
    return gain;
}

SHARED void water_transport(IN(WaterConstants) k, IN(Cell) cell) {
    real west = load(cell, layer_new_stream_x);
    real north = load(cell, layer_new_stream_y);
    store(cell, layer_stream_x, west);
    store(cell, layer_stream_y, north);
    store(cell, layer_current_x, load(cell, layer_new_current_x));
    store(cell, layer_current_y, load(cell, layer_new_current_y));
    real held = load(cell, layer_water);
    real inflow = load(cell, layer_inflow);
    PRECISE real arriving =
        ((west - load(cell, layer_new_stream_x, 1, 0)) + (north - load(cell, layer_new_stream_y, 0, 1))) *
            (k.step / k.cell_size) +
        max(inflow, 0.0f) * k.step;
    flag stirred = held + abs(arriving) > 0.0f;
    if (!any_lane(stirred)) return;

    // Kahan's summation, since a drizzle adds less to a lake than a float can resolve.
    PRECISE real gain = arriving + load(cell, layer_water_carry);
    PRECISE real whole = max(held + gain, 0.0f);
    flag emptied = inflow < 0.0f || whole < k.drying * k.step;
    PRECISE real gone = select(emptied, whole, k.drying * k.step);
    PRECISE real water = select(emptied, 0.0f, max(held + (gain - gone), 0.0f));
    PRECISE real owed = (gain - gone) - (water - held);
    store(cell, layer_water, select(stirred, water, 0.0f));
    store(cell, layer_water_carry, select(stirred, owed, gain));
    store(cell, layer_gone, load(cell, layer_gone) + select(stirred, gone, 0.0f));
    store(cell, layer_suspended, max(load(cell, layer_suspended) + hauled_in(cell), 0.0f));
}
