// Last pass of a macro step: the water picks up and drops sediment, banks fall, the ground rises, strokes
// fade, and each tile reports.

const float faintest_feed = 1e-7f;    // m/s
const float fastest_erosion = 10.0f;  // m/s of signal; beyond it the steps shorten no more
const float settled_bank = 1e-4f;     // cells moved in a macro step

struct WaterReport {
    real figures[water_report_size];
};

SHARED WaterReport no_water_report() {
    WaterReport report;
    for (int i = 0; i < water_report_size; ++i) report.figures[i] = 0.0f;
    return report;
}

SHARED void update_bed(IN(Cell) cell) {
    store(cell, layer_bed,
          (load(cell, layer_built) + load(cell, layer_lifted)) +
              (load(cell, layer_silt) - load(cell, layer_cut)));
}

// Flux times the fall of the surface, through one face by which water leaves. Water that is ponded behind a
// sill passes over the bed without touching it.
SHARED real power_through(real flux, real sill, real water, real beyond) {
    real running = clamp(1.0f + sill / max(water, dry_depth), 0.0f, 1.0f);
    return max(flux, 0.0f) * max(sill + (water - beyond), 0.0f) * (running * running);
}

SHARED real power_along(IN(Cell) cell, IN(WaterFace) face, int east, int south) {
    real water = load(cell, layer_water);
    return power_through(-load(cell, face.stream), -load(cell, face.sill), water,
                         load(cell, layer_water, -east, -south)) +
           power_through(load(cell, face.stream, east, south), load(cell, face.sill, east, south), water,
                         load(cell, layer_water, east, south));
}

// A stream works on its banks too. A rill one cell wide would otherwise cut best along the grid.
SHARED real discharge_around(IN(Cell) cell) {
    real sum = 0.0f;
    for (int i = 0; i < 9; ++i)
        sum = sum + load(cell, layer_discharge, i % 3 - 1, i / 3 - 1) * (i == 4       ? 4.0f
                                                                         : i % 2 == 1 ? 2.0f
                                                                                      : 1.0f);
    return sum * (1.0f / 16.0f);
}

struct Scour {
    real loose;  // m
    real firm;
    real share;  // of the fall, that the law would cut
};

// Loose ground goes first, and firm ground is cut for the rest of the time (as in Shobe et al. 2017).
SHARED Scour scour(IN(WaterConstants) k, IN(Cell) cell, real loose, real settled) {
    real discharge = load(cell, layer_discharge);
    // The tilt of a wave wears nothing, so the fall counts only while friction takes a good part of it.
    real of_friction = bed_drag(k, max(load(cell, layer_water), dry_depth), load(cell, layer_steepness)) *
                       (discharge * discharge * k.cell_size);
    real fall = min(
        (power_along(cell, west_face, 1, 0) + power_along(cell, north_face, 0, 1)) / max(discharge, 1e-12f),
        4.0f * of_friction);
    real armour = load(cell, layer_armour);
    real work = select(armour < 0.0f || load(cell, layer_water) < dry_depth, 0.0f,
                       stream_work(k, discharge_around(cell)));
    real lifting = k.loose_pace * work;
    real cutting = select(armour > 0.0f, real(k.lava_pace), real(k.rock_pace)) * work;
    // What is lifted lessens the fall, and is taken implicitly, so sediment finds the same slope at any pace.
    real lifted = settled + (lifting * fall - settled) / (1.0f + lifting * (1.0f / deepest_scour));
    real bare = max(1.0f - loose / max(lifting * fall, 1e-30f), 0.0f);
    Scour result = {clamp(lifted, 0.0f, loose), min(cutting * bare, deepest_scour) * fall, cutting * bare};
    return result;
}

// Lays sediment, or takes it and then the ground under it, and cuts `firm` more. Kahan's summation keeps what
// a float cannot resolve.
SHARED void change_bed(IN(Cell) cell, real laid, real firm) {
    real silt = load(cell, layer_silt);
    real cut = load(cell, layer_cut);
    PRECISE real wanted = laid + load(cell, layer_silt_carry);
    PRECISE real new_silt = max(silt + wanted, 0.0f);
    PRECISE real new_cut = cut + (firm + max(-(silt + wanted), 0.0f));
    PRECISE real owed = ((wanted - (new_silt - silt)) - firm) + (new_cut - cut);
    flag changes = abs(laid) + firm > 0.0f;
    store(cell, layer_silt, select(changes, new_silt, silt));
    store(cell, layer_cut, select(changes, new_cut, cut));
    store(cell, layer_silt_carry, select(changes, owed, wanted));
}

// Returns whether the layer is still worth a thought.
SHARED flag fade(IN(Cell) cell, Layer layer, float left, float faintest) {
    real value = load(cell, layer) * left;
    flag lasts = abs(value) > faintest;
    store(cell, layer, select(lasts, value, 0.0f));
    return lasts;
}

SHARED WaterReport water_bed(IN(WaterConstants) k, IN(Cell) cell) {
    flag drain = load(cell, layer_drain) > 0.0f;
    real water = load(cell, layer_water);
    real fed = load(cell, layer_silt_feed) * (k.macro_step * (0.5f + 0.5f * k.silt_feed_left));
    real carried = load(cell, layer_suspended) + fed;
    real slumped = hauled_in(cell);
    real settled = select(water > dry_depth && carried > 1e-12f, carried * settled_share(k, water), carried);
    Scour taken = scour(
        k, cell, max(load(cell, layer_silt) + (settled + slumped), 0.0f) + load(cell, layer_soft), settled);
    change_bed(cell, select(drain, 0.0f, (settled - taken.loose) + slumped), taken.firm);
    store(cell, layer_suspended, (carried - settled) + (taken.loose + taken.firm));
    store(cell, layer_lifted,
          load(cell, layer_lifted) + select(drain, 0.0f, load(cell, layer_uplift) * k.geological_step));
    update_bed(cell);

    store(cell, layer_damp, max(water, load(cell, layer_damp)));
    fade(cell, layer_damp, k.damp_left, dry_depth);
    fade(cell, layer_urge_x, k.urge_left, 1e-5f);
    fade(cell, layer_urge_y, k.urge_left, 1e-5f);
    fade(cell, layer_silt_feed, k.silt_feed_left, 1e-2f * faintest_feed);
    flag alive = fade(cell, layer_feed, k.feed_left, faintest_feed) ||
                 load(cell, layer_damp) > 2.0f * dry_depth || load(cell, layer_inflow) > 0.0f ||
                 abs(slumped) > settled_bank * k.cell_size;

    WaterReport report = no_water_report();
    // Eight steps make a macro step, in which erosion must stay within its limit too.
    real of_erosion =
        min(taken.share * (4.0f * k.cell_size / (deepest_scour * k.macro_step)), fastest_erosion);
    report.figures[water_signal] =
        max(max(load(cell, layer_signal), of_erosion), 0.75f * sqrt(k.gravity * min(water, deepest_wave)));
    for (int side = 0; side < 4; ++side)
        report.figures[water_to_west + side] = reach_towards(cell, alive, side);
    report.figures[water_supplied] = max(load(cell, layer_inflow), 0.0f) * k.macro_step;
    report.figures[water_gone] = load(cell, layer_gone);
    report.figures[water_sediment_fed] = fed;
    report.figures[water_sediment_gone] = select(drain, settled + slumped, 0.0f);
    store(cell, layer_signal, 0.0f);
    store(cell, layer_gone, 0.0f);
    return report;
}
