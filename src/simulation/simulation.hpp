#pragma once

#include "simulation/setup.hpp"
#include "systems/lava/lava_system.hpp"
#include "world/snapshot.hpp"
#include "world/world.hpp"

namespace scoria {

/// A world and its systems.
///
/// It moves in strides whose ends depend only on the setup, never on where a caller wants to stop. So a run
/// can be broken off after any stride and resumed, and will go exactly the same way. A command or a change of
/// rate cuts short the stride that would pass it, and has no say in those before. So one that is added after
/// any stride gives the same run as if it had been there from the start.
class Simulation {
public:
    /// Throws InputError for a vent that is not on the terrain.
    Simulation(const Setup& setup, Backend backend);

    /// Takes the next stride if it ends by `limit`, and says whether it did.
    bool advance(double limit);

    /// Takes strides up to `time`, and cuts the last one short to land on it.
    void run_until(double time);

    /// Takes over the vents and commands of a setup that has the same past, and carries out those now due.
    void revise(const Setup& setup);

    /// Adds fresh lava of these thicknesses, given on the world's grid.
    void place_lava(const Raster& thickness);

    [[nodiscard]] Snapshot snapshot() const;

    /// Commands from before the snapshot's time are taken to be in it.
    void restore(const Snapshot& snapshot);

    /// While `times` is set, each pass is waited for and timed.
    void time_passes(PassTimes* times) { lava_.times = times; }

    [[nodiscard]] double time() const { return world_.clock.time; }
    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] const LavaSystem& lava() const { return lava_; }
    [[nodiscard]] const Backend& backend() const { return backend_; }

    /// The settings in force, with commands applied.
    [[nodiscard]] const LavaSettings& lava_settings() const { return lava_settings_; }
    [[nodiscard]] const SolverSettings& solver_settings() const { return solver_settings_; }

    /// Rises whenever the world changes.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

private:
    [[nodiscard]] Burst plan() const;
    void take(const Burst& burst);
    void obey_commands();
    void adopt_settings(const Command& command);

    Backend backend_;  // first, so that the device outlives the buffers on it
    Setup setup_;
    LavaSettings lava_settings_;
    SolverSettings solver_settings_;
    World world_;
    LavaSystem lava_;
    std::size_t obeyed_ = 0;  // how many of the commands
    std::uint64_t revision_ = 0;
};

}  // namespace scoria
