#include "simulation/simulation.hpp"

namespace scoria {

Simulation::Simulation(const Setup& setup, Backend backend)
    : backend_(std::move(backend)),
      setup_(setup),
      lava_settings_(setup.lava),
      solver_settings_(setup.solver),
      world_(setup.terrain, setup.vents, backend_, setup.skin),
      lava_(world_, setup.lava, setup.solver.step_scale, backend_) {
    obey_commands();
}

Burst Simulation::plan() const {
    const Burst burst = lava_.plan(solver_settings_.tick);
    const bool interrupted = obeyed_ < setup_.commands.size() && setup_.commands[obeyed_].time < burst.end;
    return interrupted ? burst.cut_at(setup_.commands[obeyed_].time) : burst;
}

bool Simulation::advance(double limit) {
    const Burst burst = plan();
    if (burst.end > limit) return false;
    take(burst);
    return true;
}

void Simulation::run_until(double time) {
    while (advance(time)) {
    }
    if (world_.clock.time < time) take(plan().cut_at(time));
}

void Simulation::take(const Burst& burst) {
    lava_.run(burst);
    ++revision_;
    obey_commands();
}

void Simulation::obey_commands() {
    Clock& clock = world_.clock;
    const auto end_tick_if = [&clock](bool over) {
        if (over) clock = {clock.tick + 1, clock.time, clock.time};
    };
    end_tick_if(clock.time >= clock.tick_start + solver_settings_.tick);
    for (; obeyed_ < setup_.commands.size() && setup_.commands[obeyed_].time <= clock.time;
         ++obeyed_, ++revision_) {
        const Command& command = setup_.commands[obeyed_];
        if (const Mound* const mound = std::get_if<Mound>(&command.change)) sculpt(world_, *mound);
        if (const Wall* const wall = std::get_if<Wall>(&command.change)) sculpt(world_, *wall);
        if (const LavaSettings* const lava = std::get_if<LavaSettings>(&command.change)) lava_.change(*lava);
        adopt_settings(command);
        end_tick_if(std::holds_alternative<SolverSettings>(command.change) && clock.time > clock.tick_start);
    }
}

void Simulation::adopt_settings(const Command& command) {
    if (const LavaSettings* const lava = std::get_if<LavaSettings>(&command.change)) lava_settings_ = *lava;
    if (const SolverSettings* const solver = std::get_if<SolverSettings>(&command.change))
        solver_settings_ = *solver;
    lava_.configure(lava_settings_, solver_settings_.step_scale);
}

void Simulation::revise(const Setup& setup) {
    lava_.replace_vents(setup.vents);
    setup_ = setup;
    obey_commands();
}

void Simulation::place_lava(const Raster& thickness) {
    lava_.place(thickness);
    ++revision_;
}

Snapshot Simulation::snapshot() const {
    Snapshot snapshot = take_snapshot(world_);
    lava_.save(snapshot);
    const auto is_at_present = [this](const Command& command) { return command.time == time(); };
    snapshot.memory["commands_obeyed_now"] = {
        static_cast<double>(std::ranges::count_if(setup_.commands, is_at_present))};
    return snapshot;
}

void Simulation::restore(const Snapshot& snapshot) {
    restore_snapshot(snapshot, world_);
    lava_.restore(snapshot);
    ++revision_;
    lava_settings_ = setup_.lava;
    solver_settings_ = setup_.solver;
    lava_.configure(lava_settings_, solver_settings_.step_scale);
    // Of the commands at the snapshot's very time, some may have been given since.
    double at_present =
        snapshot.memory.contains("commands_obeyed_now") ? snapshot.recall("commands_obeyed_now", 1, 1)[0] : 0;
    for (obeyed_ = 0; obeyed_ < setup_.commands.size(); ++obeyed_) {
        const Command& command = setup_.commands[obeyed_];
        if (command.time > time() || (command.time == time() && --at_present < 0)) break;
        adopt_settings(command);
    }
    // The snapshot may come from a run with longer ticks.
    Clock& clock = world_.clock;
    if (clock.time >= clock.tick_start + solver_settings_.tick) clock.tick_start = clock.time;
    obey_commands();
}

}  // namespace scoria
