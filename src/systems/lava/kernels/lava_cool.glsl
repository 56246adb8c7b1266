// After each macro step: lose heat, grow crust and crystals, freeze, make and break roofs, and report.

const float core_weight = 4.0f;  // of slowing a core, which cannot run deeper, against open lava

struct CellReport {
    real figures[report_size];
};

struct Power {
    real of_gravity;
    real of_raised_inertia;
    real of_step;
};

SHARED Power face_power(IN(LavaConstants) k, IN(Cell) cell, IN(FaceLayers) face) {
    real depth = max(load(cell, face.depth), dry_thickness);
    real flux = load(cell, face.flux);
    real velocity = flux / depth;
    real added = max(raised_inertia(k) - true_inertia(k, depth, velocity * velocity), 0.0f);
    real gain = abs(flux * (flux - load(cell, face.old_flux)));
    Power power = {abs(velocity * load(cell, face.push)), gain * added, gain * raised_inertia(k)};
    return power;
}

SHARED real passing_speed(IN(LavaConstants) k, IN(Cell) cell, real liquid) {
    real u = mean_velocity(cell, x_faces, 1, 0);
    real v = mean_velocity(cell, y_faces, 0, 1);
    if (k.has_roofs > 0.0f) {  // lava that passes under a skylight tears its crust too
        real per_depth = select(is_roofed(cell, 0, 0), 0.0f, 0.5f / max(liquid, toe_thickness));
        u = u + per_depth * (load(cell, layer_tube_flux_x) + load(cell, layer_tube_flux_x, 1, 0));
        v = v + per_depth * (load(cell, layer_tube_flux_y) + load(cell, layer_tube_flux_y, 0, 1));
    }
    return sqrt(u * u + v * v);
}

// The share of a cell that was dry, which lava as deep as that beside it would now fill.
SHARED real advance_of(IN(LavaConstants) k, IN(Cell) cell, real liquid) {
    real depth = max(max(load(cell, layer_depth_x), load(cell, layer_depth_x, 1, 0)),
                     max(load(cell, layer_depth_y), load(cell, layer_depth_y, 0, 1)));
    return select(load(cell, layer_held) == held_when_dry(k), liquid / max(depth + liquid, k.footprint),
                  0.0f);
}

SHARED CellReport lava_cool(IN(LavaConstants) k, IN(Cell) cell) {
    CellReport report;
    for (int i = 0; i < report_size; ++i) report.figures[i] = 0.0f;

    // Roofs come first, so that a new one is not judged by a survey that it was not in.
    real unsettled = 0.0f;
    if (k.has_roofs > 0.0f && any_lane(is_roofed(cell, 0, 0))) {
        if (k.cooling > 0.0f && any_lane(load(cell, layer_core) > 0.0f)) {
            CoreLoss loss = cool_core(k, cell);
            report.figures[report_air_heat] = loss.to_air;
            report.figures[report_ground_heat] = loss.to_ground;
            report.figures[report_frozen_heat] = loss.frozen_in;
        }
        unsettled = select(settle_roof(k, cell), dry_thickness, 0.0f);
    }
    if (k.buoyancy > 0.0f) store(cell, layer_steam, 0.0f);

    if (k.has_roofs > 0.0f) store(cell, layer_overhang, load(cell, layer_new_overhang));
    real liquid = load(cell, layer_liquid);
    if (any_lane(liquid > 0.0f)) {
        real speed = passing_speed(k, cell, liquid);
        report.figures[report_advance] = advance_of(k, cell, liquid);
        real frozen_in = 0.0f;
        if (k.cooling > 0.0f) {
            HeatLoss loss = lose_heat(k, cell, liquid, speed);
            report.figures[report_air_heat] = report.figures[report_air_heat] + loss.to_air;
            report.figures[report_ground_heat] = report.figures[report_ground_heat] + loss.to_ground;
            report.figures[report_cooling_rate] = loss.rate;
            frozen_in = loss.frozen_in;
            if (k.buoyancy > 0.0f) {
                Quench quenched = quench(k, cell, speed);
                report.figures[report_water_heat] = quenched.to_water;
                report.figures[report_cooling_rate] = loss.rate + quenched.rate;
                frozen_in = frozen_in + quenched.frozen_in;
            }
            frozen_in = frozen_in + freeze(k, cell, load(cell, layer_liquid));
            frozen_in = frozen_in + set_at_rest(k, cell, speed);
        }
        if (k.has_blocks > 0.0f) describe_to_blocks(k, cell, liquid);
        CrustWork work = work_crust(k, cell, speed);
        report.figures[report_frozen_heat] = report.figures[report_frozen_heat] + frozen_in + work.frozen_in;
        report.figures[report_cavity] = work.waiting;
    }
    liquid = load(cell, layer_liquid) + load(cell, layer_core) + unsettled;
    report.figures[report_cavity] = report.figures[report_cavity] + load(cell, layer_cavity);

    if (any_lane(abs(load(cell, layer_flux_x)) + abs(load(cell, layer_flux_y)) > 0.0f)) {
        Power x = face_power(k, cell, x_faces);
        Power y = face_power(k, cell, y_faces);
        report.figures[report_gravity_power] = x.of_gravity + y.of_gravity;
        report.figures[report_false_power] = x.of_raised_inertia + y.of_raised_inertia;
        report.figures[report_step_power] = x.of_step + y.of_step;
    }

    flag wet = liquid > 0.0f;
    report.figures[report_wave] = load(cell, layer_wave);
    report.figures[report_thickness] = liquid;
    real kept = kept_speed(k, load(cell, layer_wave));
    real weight = load(cell, layer_liquid) + core_weight * load(cell, layer_core);
    report.figures[report_liquid] = liquid;
    report.figures[report_delayed] = weight * (1.0f - kept);
    report.figures[report_next_delayed] = weight * (1.0f - kept_speed(k, 2.0f * load(cell, layer_wave)));
    report.figures[report_blockages] = load(cell, layer_hazard) * k.macro_step;
    for (int side = 0; side < 4; ++side)
        report.figures[report_to_west + side] = reach_towards(cell, wet, side);
    if (k.buoyancy > 0.0f) store_if(cell, layer_steam, liquid == 0.0f, 0.0f);  // or it would stay for good

    real outflow = load(cell, layer_outflow);
    report.figures[report_outflow] = outflow;
    report.figures[report_outflow_heat] =
        outflow * heat_content(k, load(cell, layer_excess_temperature), load(cell, layer_crystals));
    store(cell, layer_outflow, 0.0f);
    report.figures[report_supply] = load(cell, layer_supply) * (1.0f / k.step);
    store(cell, layer_supply, 0.0f);
    store(cell, layer_wave, 0.0f);
    return report;
}
