#include "simulation/simulation.hpp"

namespace scoria {

Simulation::Simulation(const Setup& setup, Backend backend)
    : backend_(std::move(backend)),
      tick_length_(setup.solver.tick),
      world_(setup.terrain, setup.vents, backend_),
      lava_(world_, setup.lava, setup.solver.step_scale, backend_) {}

bool Simulation::advance(double limit) {
    const Burst burst = lava_.plan(tick_length_);
    if (burst.end > limit) return false;
    take(burst);
    return true;
}

void Simulation::run_until(double time) {
    while (advance(time)) {
    }
    if (world_.clock.time < time) take(lava_.plan(tick_length_).cut_at(time));
}

void Simulation::take(const Burst& burst) {
    lava_.run(burst);
    Clock& clock = world_.clock;
    if (clock.time >= clock.tick_start + tick_length_) clock = {clock.tick + 1, clock.time, clock.time};
}

Snapshot Simulation::snapshot() const {
    Snapshot snapshot = take_snapshot(world_);
    lava_.save(snapshot);
    return snapshot;
}

void Simulation::restore(const Snapshot& snapshot) {
    restore_snapshot(snapshot, world_);
    lava_.restore(snapshot);
    // The snapshot may come from a run with longer ticks.
    Clock& clock = world_.clock;
    if (clock.time >= clock.tick_start + tick_length_) clock.tick_start = clock.time;
}

}  // namespace scoria
