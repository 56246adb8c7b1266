// Where a place has a tile in both pools, each learns what has happened in the other. These kernels get the
// tile that they change as their own, and the other as its neighbour to the east.

const float burying_lava = 0.1f;  // m

SHARED real twin(IN(Cell) cell, Layer layer) {
    return load(cell, layer, tile_side, 0);
}

// Before a macro step, on the water's tile: its bed, what that is made of, and the water that lava has
// boiled.
SHARED WaterReport water_learn(IN(WaterConstants) k, IN(Cell) cell) {
    real solid = twin(cell, layer_solid);
    real liquid = twin(cell, layer_liquid);
    store(cell, layer_built,
          ((twin(cell, layer_bedrock) - load(cell, layer_datum)) - twin(cell, layer_washed)) +
              ((solid + twin(cell, layer_stripped)) + (twin(cell, layer_cavity) + liquid)));
    flag molten = liquid + twin(cell, layer_core) > burying_lava;
    store(cell, layer_armour, select(molten, -1.0f, select(solid > 0.1f * burying_lava, solid, 0.0f)));
    if (k.has_deposit > 0.0f) {
        real scoria = twin(cell, layer_scoria);
        store(cell, layer_soft,
              select(solid > 0.1f * burying_lava, min(scoria, twin(cell, layer_mantle)), scoria));
    }
    // Sediment under lava is ground from now on.
    if (any_lane(molten)) {
        real buried = select(molten, load(cell, layer_silt), 0.0f);
        real cut = load(cell, layer_cut);
        PRECISE real new_cut = cut - buried;
        PRECISE real rounded_away = buried - (cut - new_cut);
        store(cell, layer_cut, new_cut);
        store(cell, layer_silt, load(cell, layer_silt) - buried);
        store(cell, layer_silt_carry, load(cell, layer_silt_carry) + rounded_away);
    }
    update_bed(cell);

    real water = load(cell, layer_water);
    PRECISE real left = max(water - twin(cell, layer_boiled), 0.0f);
    store(cell, layer_water, left);
    WaterReport report = no_water_report();
    report.figures[water_exchanged] = water - left;
    return report;
}

// After it, on the land's tile. What water has cut comes off the top: tephra, lava, older tephra, then
// bedrock.
SHARED WaterReport water_tell(IN(WaterConstants) k, IN(Cell) cell) {
    store(cell, layer_flood, twin(cell, layer_water));
    store(cell, layer_boiled, 0.0f);
    real cut = twin(cell, layer_cut);
    real fresh = max(cut - load(cell, layer_cut_seen), 0.0f);
    store(cell, layer_cut_seen, cut);

    real mantle = 0.0f;
    if (k.has_deposit > 0.0f) mantle = min(fresh, load(cell, layer_mantle));
    real solid = load(cell, layer_solid);
    PRECISE real new_solid = max(solid - (fresh - mantle), min(load(cell, layer_floor), solid));
    PRECISE real lava = solid - new_solid;
    store(cell, layer_solid, new_solid);
    real tephra = 0.0f;
    if (k.has_deposit > 0.0f) {
        real all = load(cell, layer_scoria) + load(cell, layer_spatter);
        tephra = min(select(new_solid > 0.0f, mantle, max(fresh - lava, 0.0f)), all);
        change_tephra(cell, -tephra, 0.0f);
    }
    real stripped = load(cell, layer_stripped) + (lava + tephra);
    store(cell, layer_stripped, stripped);

    real bedrock = load(cell, layer_bedrock);
    real washed = load(cell, layer_washed);
    real wanted = (twin(cell, layer_lifted) + twin(cell, layer_silt)) - (cut - stripped);
    PRECISE real new_bedrock = bedrock + (wanted - washed);
    PRECISE real new_washed = washed + (new_bedrock - bedrock);
    store(cell, layer_bedrock, new_bedrock);
    store(cell, layer_washed, new_washed);

    WaterReport report = no_water_report();
    report.figures[water_exchanged] = lava + k.packing * tephra;
    return report;
}
