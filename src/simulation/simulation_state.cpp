// Takes a simulation's whole state, and puts it back.

#include "simulation/simulation.hpp"

namespace scoria {

Snapshot Simulation::snapshot() const {
    Snapshot snapshot = take_snapshot(world_);
    lava_.save(snapshot);
    if (eruption_) eruption_->save(snapshot);
    if (blocks_) blocks_->save(snapshot);
    if (water_) water_->save(snapshot);
    particle_lava_.save(snapshot);
    const auto is_at_present = [this](const Command& command) { return command.time == time(); };
    snapshot.memory["commands_obeyed_now"] = {
        static_cast<double>(std::ranges::count_if(setup_.commands, is_at_present))};
    return snapshot;
}

void Simulation::restore(const Snapshot& snapshot) {
    const double then = snapshot.clock.time;
    reset_settings();
    // Of the commands at the snapshot's very time, some may have been given since.
    double at_present = snapshot.recall("commands_obeyed_now", 1, 1)[0];
    for (obeyed_ = 0; obeyed_ < setup_.commands.size(); ++obeyed_) {
        const Command& command = setup_.commands[obeyed_];
        if (command.time > then || (command.time == then && --at_present < 0)) break;
        adopt_settings(command);
    }
    water_.reset();
    restore_inclines(snapshot, setup_.terrain, world_);
    if (snapshot.memory.contains("water")) start_water();

    eruption_.reset();
    world_.conduits.clear();
    world_.parcels = {};
    blocks_.reset();
    world_.bodies = {};
    if (snapshot.memory.contains("blocks")) start_blocks();
    start_systems(snapshot.memory.contains("beat"), snapshot.pools.contains("parcels"));
    configure();
    restore_snapshot(snapshot, world_);
    lava_.restore(snapshot);
    if (eruption_) eruption_->restore(snapshot);
    if (blocks_) blocks_->restore(snapshot);
    if (water_) water_->restore(snapshot);
    particle_lava_.clear();
    for (const LavaModel model : {LavaModel::particles, LavaModel::sph}) {
        if (ParticleLava::is_in(snapshot, model)) start_model(model);
    }
    particle_lava_.restore(snapshot);
    ++revision_;

    // The snapshot may come from a run with longer ticks, or with other vents.
    Clock& clock = world_.clock;
    if (clock.time >= clock.tick_start + solver_settings_.tick) clock.tick_start = clock.time;
    bool strange_vent = false;
    for (std::size_t i = 0; i < world_.vents.size(); ++i) {
        const bool has_conduit = i < world_.conduits.size() && !world_.conduits[i].segments.empty();
        strange_vent =
            strange_vent || (world_.vents[i].drive && world_.vents[i].is_open(then) && !has_conduit);
    }
    pass_boundary(strange_vent ||
                  (eruption_ && eruption_->coupling_step_end() > clock.tick_start + solver_settings_.tick));
}

}  // namespace scoria
