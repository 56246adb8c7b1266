#pragma once

#include "simulation/setup.hpp"
#include "systems/lava/lava_system.hpp"
#include "world/snapshot.hpp"
#include "world/world.hpp"

namespace scoria {

/// A world and its systems.
///
/// It moves in strides whose ends depend only on the setup, never on where a caller wants to stop. So a run
/// can be broken off after any stride and resumed, and will go exactly the same way.
class Simulation {
public:
    /// Throws InputError for a vent that is not on the terrain.
    Simulation(const Setup& setup, Backend backend);

    /// Takes the next stride if it ends by `limit`, and says whether it did.
    bool advance(double limit);

    /// Takes strides up to `time`, and cuts the last one short to land on it.
    void run_until(double time);

    /// Adds fresh lava of these thicknesses, given on the world's grid.
    void place_lava(const Raster& thickness) { lava_.place(thickness); }

    [[nodiscard]] Snapshot snapshot() const;
    void restore(const Snapshot& snapshot);

    [[nodiscard]] double time() const { return world_.clock.time; }
    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] const LavaSystem& lava() const { return lava_; }
    [[nodiscard]] const Backend& backend() const { return backend_; }

private:
    void take(const Burst& burst);

    Backend backend_;  // first, so that the device outlives the buffers on it
    double tick_length_;
    World world_;
    LavaSystem lava_;
};

}  // namespace scoria
