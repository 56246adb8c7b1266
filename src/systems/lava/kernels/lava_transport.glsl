// Last pass of a step: move volume along the fluxes, and everything that the lava carries with it.

// The share of a cell's new content that came from each side, and from a vent.
struct Arrivals {
    real west;
    real east;
    real north;
    real south;
    real vent;
};

SHARED void carry(IN(Cell) cell, Layer layer, Layer old_layer, IN(Arrivals) from, float at_vent) {
    real own = load(cell, layer);
    real along_x = from.west * (load(cell, old_layer, -1, 0) - own) + from.east * (load(cell, old_layer, 1, 0) - own);
    real along_y = from.north * (load(cell, old_layer, 0, -1) - own) + from.south * (load(cell, old_layer, 0, 1) - own);
    store(cell, layer, own + (along_x + along_y + from.vent * (at_vent - own)));
}

SHARED void lava_transport(IN(LavaConstants) k, IN(Cell) cell) {
    // The thickness gained through each face.
    float reach = k.step / k.cell_size;
    PRECISE real west = load(cell, layer_flux_x) * reach;
    PRECISE real east = load(cell, layer_flux_x, 1, 0) * -reach;
    PRECISE real north = load(cell, layer_flux_y) * reach;
    PRECISE real south = load(cell, layer_flux_y, 0, 1) * -reach;
    real supply = load(cell, layer_supply);
    flag stirred = abs(west) + abs(east) + abs(north) + abs(south) + supply > 0.0f;
    if (!any_lane(stirred)) return;

    // Kahan's summation: a slow flow adds less in a step than a float can resolve.
    flag sink = load(cell, layer_sink) > 0.0f;
    real held = select(sink, load(cell, layer_outflow), load(cell, layer_liquid));
    real owed = load(cell, layer_liquid_carry);
    PRECISE real gain = ((west + east) + (north + south) + supply) + owed;
    PRECISE real content = select(stirred, max(held + gain, 0.0f), held);
    PRECISE real still_owed = gain - (content - held);
    real liquid = select(sink, 0.0f, content);
    store(cell, layer_liquid, liquid);
    store(cell, layer_liquid_carry, still_owed);
    store(cell, layer_outflow, select(sink, content, 0.0f));

    Arrivals from = {max(west, 0.0f), max(east, 0.0f), max(north, 0.0f), max(south, 0.0f), supply};
    real arrived = from.west + from.east + from.north + from.south + supply;
    real per_content = 1.0f / max(max(content, arrived), 1e-30f);
    Arrivals shares = {from.west * per_content, from.east * per_content, from.north * per_content,
                       from.south * per_content, supply * per_content};
    carry(cell, layer_warmth, layer_old_warmth, shares, k.vent_warmth);
    carry(cell, layer_crystals, layer_old_crystals, shares, k.vent_crystals);
    carry(cell, layer_crust, layer_old_crust, shares, 0.0f);
    carry(cell, layer_age, layer_old_age, shares, 0.0f);

    real arrival = load(cell, layer_arrival);
    flag covered = liquid + load(cell, layer_solid) > k.footprint;
    store(cell, layer_arrival, select(arrival == 0.0f && covered, k.time, arrival));
}
