// First pass of a step: what drives each face, and what resists in each cell.

const float dry_thickness = 1e-6f;  // m

struct FaceLayers {
    Layer flux;
    Layer depth;
    Layer push;
    Layer old_flux;
};

const FaceLayers x_faces = {layer_flux_x, layer_depth_x, layer_push_x, layer_old_flux_x};
const FaceLayers y_faces = {layer_flux_y, layer_depth_y, layer_push_y, layer_old_flux_y};

// Van Leer's limiter.
SHARED real limited_difference(real behind, real ahead) {
    real product = behind * ahead;
    return select(product > 1e-20f, 2.0f * product / (behind + ahead), 0.0f);
}

// Lava crosses a face from the side that its flux comes from, or from the higher side if it is at rest.
SHARED flag runs_forward(real flux, real slope) {
    return select(flux == 0.0f, slope, flux) > 0.0f;
}

// How far the ground falls from the cell at this offset to the present one. Layers are differenced apart,
// since their sum would lose thin lava to the rounding of a high mountain.
SHARED real ground_drop(IN(Cell) cell, int east, int south) {
    return (load(cell, layer_bedrock, east, south) - load(cell, layer_bedrock)) +
           (load(cell, layer_solid, east, south) - load(cell, layer_solid));
}

// The gentler of the two one-sided slopes, so that a bank does not tilt the bed of the channel beside it.
SHARED real bed_drop(IN(Cell) cell, int east, int south) {
    real behind = ground_drop(cell, -east, -south);
    real ahead = -ground_drop(cell, east, south);
    return select(behind * ahead > 0.0f, min(abs(behind), abs(ahead)), 0.0f);
}

SHARED void drive_face(IN(LavaConstants) k, IN(Cell) cell, int east, int south, IN(FaceLayers) face) {
    real before = load(cell, layer_liquid, -east, -south);
    real after = load(cell, layer_liquid);
    real drop = ground_drop(cell, -east, -south);
    real slope = (drop + (before - after)) * (1.0f / k.cell_size);
    real flux = load(cell, face.flux);

    flag forward = runs_forward(flux, slope);
    real upwind = select(forward, before, after);
    real downwind = select(forward, after, before);
    real beyond = select(forward, load(cell, layer_liquid, -2 * east, -2 * south),
                         load(cell, layer_liquid, east, south));
    real depth = upwind + 0.5f * limited_difference(upwind - beyond, downwind - upwind);
    depth = min(depth, upwind + select(forward, drop, -drop));  // only what tops rising ground crosses it
    depth = select(depth > dry_thickness, depth, 0.0f);

    real most = depth * (k.cell_size / k.step);  // a face that has just dried keeps no momentum
    store(cell, face.depth, depth);
    store(cell, face.push, depth * slope);
    store(cell, face.old_flux, clamp(flux, -most, most));
}

SHARED void lava_drive(IN(LavaConstants) k, IN(Cell) cell) {
    drive_face(k, cell, 1, 0, x_faces);
    drive_face(k, cell, 0, 1, y_faces);

    real liquid = load(cell, layer_liquid);
    if (!any_lane(liquid > 0.0f)) return;  // nothing leaves a dry cell, so nothing reads the rest

    real warmth = load(cell, layer_warmth);
    real crystals = load(cell, layer_crystals);
    real crust = load(cell, layer_crust);
    real age = load(cell, layer_age);
    store(cell, layer_old_warmth, warmth);
    store(cell, layer_old_crystals, crystals);
    store(cell, layer_old_crust, crust);
    store(cell, layer_old_age, age);

    // Beyond 45° a film is no model of lava, and the correction would make it cling to cliffs.
    real drop_x = bed_drop(cell, 1, 0);
    real drop_y = bed_drop(cell, 0, 1);
    float area = k.cell_size * k.cell_size;
    real bed_cosine2 = max(area / (area + drop_x * drop_x + drop_y * drop_y), 0.5f);

    real temperature = warmth + warmth_origin;
    real strength = core_yield_strength(k, temperature, crystals) +
                    crust_yield_strength(k, crust, age, max(liquid, dry_thickness));
    Resistance resistance = film_resistance(k, viscosity(k, temperature, crystals), strength, bed_cosine2, 0.0f);
    store(cell, layer_mobility, resistance.mobility);
    store(cell, layer_yield_head, resistance.yield_head);
}
