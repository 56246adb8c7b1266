// First pass of a step: the water and the sediment that cross each face. Each cell owns its west and north
// faces; (east, south) is (1, 0) for the first and (0, 1) for the second.

// No face takes more than this share of a cell in one step, so four of them cannot empty it.
const float most_drawn = 0.24f;
// m; the step does not follow the gravity waves of deeper water, whose inertia is raised instead.
const float deepest_wave = 2.0f;

struct WaterFace {
    Layer stream;
    Layer cross_stream;
    Layer new_stream;
    Layer haul;
    Layer sill;
    Layer urge;
    Layer current;
    Layer new_current;
};

const WaterFace west_face = {layer_stream_x, layer_stream_y, layer_new_stream_x, layer_haul_x,
                             layer_sill_x,   layer_urge_x,   layer_current_x,    layer_new_current_x};
const WaterFace north_face = {layer_stream_y, layer_stream_x, layer_new_stream_y, layer_haul_y,
                              layer_sill_y,   layer_urge_y,   layer_current_y,    layer_new_current_y};

// From the differences on both sides of the cell upstream, by their harmonic mean. First-order upwinding
// would smear a rill unless it ran along the grid.
SHARED real at_face(real upwind, real behind, real ahead) {
    return upwind + select(behind * ahead > 1e-20f, behind * ahead / (behind + ahead), 0.0f);
}

struct Momentum {
    real velocity;    // through the face, after a step of being carried
    real cross_flux;  // along it
};

// Water that enters the space around a face brings its own velocity (Stelling and Duinmeijer 2003).
SHARED Momentum carried_momentum(IN(WaterConstants) k, IN(Cell) cell, int east, int south, IN(WaterFace) face,
                                 real mean_depth) {
    real flux = load(cell, face.stream);
    real at_left = load(cell, face.cross_stream) + load(cell, face.cross_stream, -east, -south);
    real at_right = load(cell, face.cross_stream, south, east) +
                    load(cell, face.cross_stream, south - east, east - south);
    real from_behind = max(load(cell, face.stream, -east, -south) + flux, 0.0f);
    real from_ahead = max(-(load(cell, face.stream, east, south) + flux), 0.0f);
    real from_left = max(at_left, 0.0f);
    real from_right = max(-at_right, 0.0f);

    real own = load(cell, face.current);
    real entering = (from_behind + from_ahead) + (from_left + from_right);
    real brought = (from_behind * load(cell, face.current, -east, -south) +
                    from_ahead * load(cell, face.current, east, south)) +
                   (from_left * load(cell, face.current, -south, -east) +
                    from_right * load(cell, face.current, south, east));
    real held = max(mean_depth, dry_depth) * (2.0f * k.cell_size / k.step);
    Momentum momentum = {own + (brought - entering * own) / max(held, entering),
                         0.25f * (at_left + at_right)};
    return momentum;
}

// By how much more water leaves the cell ahead of a face than the one behind it. Steady flow has none, so a
// share of it damps the ringing of lakes and nothing else.
SHARED real spreading_ahead(IN(Cell) cell, int east, int south, IN(WaterFace) face) {
    return (load(cell, face.stream, east, south) + load(cell, face.stream, -east, -south) -
            2.0f * load(cell, face.stream)) +
           ((load(cell, face.cross_stream, south, east) - load(cell, face.cross_stream)) -
            (load(cell, face.cross_stream, south - east, east - south) -
             load(cell, face.cross_stream, -east, -south)));
}

// Returns the speed that limits the step.
SHARED real solve_stream(IN(WaterConstants) k, IN(Cell) cell, int east, int south, IN(WaterFace) face) {
    real before = load(cell, layer_water, -east, -south);
    real after = load(cell, layer_water);
    if (!any_lane(before + after > dry_depth)) {
        store(cell, face.new_stream, 0.0f);
        store(cell, face.new_current, 0.0f);
        store(cell, face.haul, 0.0f);
        return 0.0f;
    }
    real sill = load(cell, face.sill);
    real slope = (sill + (before - after)) * (1.0f / k.cell_size) + load(cell, face.urge);
    real flux = load(cell, face.stream);
    flag forward = select(flux == 0.0f, slope, flux) > 0.0f;
    real held = select(forward, before, after);
    real behind = held - select(forward, load(cell, layer_water, -2 * east, -2 * south),
                                load(cell, layer_water, east, south));
    // Only what tops rising ground crosses it.
    real depth = min(at_face(held, behind, select(forward, after, before) - held),
                     held + select(forward, sill, -sill));
    flag wet = depth > dry_depth;
    depth = max(depth, dry_depth);

    real most = held * (most_drawn * k.cell_size / k.step);
    Momentum carried = carried_momentum(k, cell, east, south, face, 0.5f * (before + after));
    real velocity = carried.velocity +
                    0.03f * spreading_ahead(cell, east, south, face) / (max(before, after) + dry_depth);
    real old = select(forward, velocity, -velocity) * depth;
    real cross =
        min(abs(carried.cross_flux) / (0.5f * (before + after) + dry_depth), k.cell_size / k.step) * depth;
    real inertia = water_inertia(k, depth);
    // A flux that would reverse rests for one step, because this face's depth was taken from the other side.
    real drive = select(wet, max(old * inertia + select(forward, slope, -slope), 0.0f), 0.0f);
    real drag = bed_drag(k, depth, upwind_value(cell, layer_steepness, forward, east, south));
    real free_flux = flux_under(drive, inertia, drag, abs(flux), cross);
    real new_flux = select(free_flux > 1e-12f, min(free_flux, most), 0.0f);
    new_flux = select(forward, new_flux, -new_flux);
    store(cell, face.new_stream, new_flux);
    store(cell, face.new_current, new_flux * (1.0f / depth));
    real per_held = 1.0f / max(held, dry_depth);
    store(cell, face.haul,
          new_flux * (k.step / k.cell_size) * per_held *
              upwind_value(cell, layer_suspended, forward, east, south));
    return 2.0f * free_flux * per_held;
}

SHARED void water_flux(IN(WaterConstants) k, IN(Cell) cell) {
    real along_x = solve_stream(k, cell, 1, 0, west_face);
    real along_y = solve_stream(k, cell, 0, 1, north_face);
    store(cell, layer_signal, max(load(cell, layer_signal), max(along_x, along_y)));
}
