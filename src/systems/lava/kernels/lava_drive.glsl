// First pass of a step: what drives each face, and what resists in each cell.

const float dry_thickness = 1e-6f;  // m

struct FaceLayers {
    Layer flux;
    Layer depth;
    Layer push;
    Layer old_flux;
    Layer warmth;
    Layer crystals;
    Layer crust;
    Layer age;
};

const FaceLayers x_faces = {layer_flux_x, layer_depth_x, layer_push_x, layer_old_flux_x,
    layer_warmth_x, layer_crystals_x, layer_crust_x, layer_age_x};
const FaceLayers y_faces = {layer_flux_y, layer_depth_y, layer_push_y, layer_old_flux_y,
    layer_warmth_y, layer_crystals_y, layer_crust_y, layer_age_y};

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

// A layer in the cell that feeds a face, in the cell behind that one, and in the cell that it feeds.
struct Stream {
    real behind;
    real upwind;
    real downwind;
};

SHARED Stream stream_of(IN(Cell) cell, Layer layer, flag forward, int east, int south) {
    real before = load(cell, layer, -east, -south);
    real after = load(cell, layer);
    Stream stream = {select(forward, load(cell, layer, -2 * east, -2 * south), load(cell, layer, east, south)),
                     select(forward, before, after), select(forward, after, before)};
    return stream;
}

// What the lava carries through a face, by the monotonised central limiter. First-order upwinding would mix a
// channel with its banks unless it ran along the grid. `smoothness` falls to 0 beside a dry cell.
SHARED real carried_value(IN(Stream) stream, real smoothness) {
    real behind = stream.upwind - stream.behind;
    real ahead = stream.downwind - stream.upwind;
    real change = clamp(0.25f * (behind + ahead), min(max(behind, ahead), 0.0f), max(min(behind, ahead), 0.0f));
    return stream.upwind + smoothness * change;
}

SHARED void drive_face(IN(LavaConstants) k, IN(Cell) cell, int east, int south, IN(FaceLayers) face) {
    real drop = ground_drop(cell, -east, -south);
    real slope = (drop + (load(cell, layer_liquid, -east, -south) - load(cell, layer_liquid))) * (1.0f / k.cell_size);
    real flux = load(cell, face.flux);

    flag forward = runs_forward(flux, slope);
    Stream liquid = stream_of(cell, layer_liquid, forward, east, south);
    real depth = liquid.upwind + 0.5f * limited_difference(liquid.upwind - liquid.behind, liquid.downwind - liquid.upwind);
    depth = min(depth, liquid.upwind + select(forward, drop, -drop));  // only what tops rising ground crosses it
    depth = select(depth > dry_thickness, depth, 0.0f);

    real most = depth * (k.cell_size / k.step);  // a face that has just dried keeps no momentum
    store(cell, face.depth, depth);
    store(cell, face.push, depth * slope);
    store(cell, face.old_flux, clamp(flux, -most, most));
    if (!any_lane(depth > 0.0f)) return;

    real smoothness = min(2.0f * min(liquid.behind, liquid.downwind) / max(liquid.upwind, dry_thickness), 1.0f);
    store(cell, face.warmth, carried_value(stream_of(cell, layer_warmth, forward, east, south), smoothness));
    store(cell, face.crystals, carried_value(stream_of(cell, layer_crystals, forward, east, south), smoothness));
    store(cell, face.crust, carried_value(stream_of(cell, layer_crust, forward, east, south), smoothness));
    store(cell, face.age, carried_value(stream_of(cell, layer_age, forward, east, south), smoothness));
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
