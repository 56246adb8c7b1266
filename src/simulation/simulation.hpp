#pragma once

#include "simulation/eruption.hpp"
#include "simulation/particle_lava.hpp"
#include "simulation/setup.hpp"
#include "systems/blocks/block_system.hpp"
#include "systems/lava/lava_system.hpp"
#include "systems/water/water_system.hpp"
#include "world/snapshot.hpp"
#include "world/world.hpp"

namespace scoria {

/// A world and its systems.
///
/// It moves in macro steps whose ends depend only on the setup, never on where a caller wants to stop. So a
/// run can be broken off after any macro step and resumed, and will go exactly the same way. A command or a
/// change of rate cuts short the macro step that would pass it, and has no say in those before. So one that
/// is added after any macro step gives the same run as if it had been there from the start.
class Simulation {
public:
    /// Throws InputError for a vent, spring, stroke or blast that is not on the terrain, and Failure if the
    /// setup asks for tephra, blocks or particles and there is no OpenGL.
    Simulation(const Setup& setup, Backend backend);

    /// Takes the next macro step if it ends by `limit`, and says whether it did.
    bool advance(double limit);

    /// Takes macro steps up to `time`, and cuts the last one short to land on it.
    void run_until(double time);

    /// Takes over the vents and commands of a setup that has the same past, and carries out those now due.
    void revise(const Setup& setup);

    /// Adds fresh lava of these thicknesses, given on the world's grid.
    void place_lava(const Raster& thickness);
    /// Adds clasts in flight. The setup must have asked for tephra by now.
    void place_parcels(std::span<const Parcel> parcels);
    /// Adds rocks or trees. The setup must have asked for blocks by now.
    void place_bodies(std::span<const Body> bodies);
    /// Adds still water of these depths. The setup must have asked for water by now.
    void place_water(const Raster& depth);
    /// Adds lava as particles, whose places are in map coordinates.
    void place_particles(std::span<const LavaParticle> particles);
    void place_particles(std::span<const SphParticle> particles);

    [[nodiscard]] Snapshot snapshot() const;

    /// Commands from before the snapshot's time are taken to be in it.
    void restore(const Snapshot& snapshot);

    /// While `times` is set, each pass is waited for and timed.
    void time_passes(PassTimes* times);

    [[nodiscard]] double time() const { return world_.clock.time; }
    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] const LavaSystem& lava() const { return lava_; }
    [[nodiscard]] const ParticleLava& particle_lava() const { return particle_lava_; }
    [[nodiscard]] ParticleLava& particle_lava() { return particle_lava_; }
    [[nodiscard]] const Backend& backend() const { return backend_; }

    /// The settings in force, with commands applied.
    [[nodiscard]] const LavaSettings& lava_settings() const { return lava_settings_; }
    [[nodiscard]] const SolverSettings& solver_settings() const { return solver_settings_; }

    [[nodiscard]] const TephraSettings& tephra_settings() const { return tephra_settings_; }
    [[nodiscard]] const GroundSettings& ground_settings() const { return ground_settings_; }
    [[nodiscard]] const BlockSettings& block_settings() const { return block_settings_; }
    [[nodiscard]] const WaterSettings& water_settings() const { return water_settings_; }
    [[nodiscard]] std::int64_t water_steps() const { return water_ ? water_->steps() : 0; }
    /// Whether no lava or water flows and nothing flies, slides or tumbles.
    [[nodiscard]] bool is_quiet() const {
        return lava_.active_tiles().empty() && world_.particles.live.empty() && world_.sph.live.empty() &&
               !(eruption_ && eruption_->is_moving()) && !(blocks_ && blocks_->is_moving()) &&
               !(water_ && water_->is_moving());
    }
    /// Rises whenever the world changes.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

private:
    [[nodiscard]] MacroStep plan() const;
    void take(const MacroStep& macro_step, bool ends_coupling_step);
    void accept(const Setup& setup);
    void start_systems(bool ground, bool tephra);
    void start_blocks();
    void start_water();
    void start_model(LavaModel model);
    void configure_water();
    void open_device();
    void pass_boundary(bool ends_coupling_step);
    void obey(const Command& command);
    void adopt_settings(const Command& command);
    void reset_settings();
    void configure();

    Backend backend_;                 // first, so that the device outlives the buffers on it
    std::shared_ptr<Device> device_;  // for tephra, blocks and particles, on either back end
    Setup setup_;
    LavaSettings lava_settings_;
    SolverSettings solver_settings_;
    TephraSettings tephra_settings_;
    GroundSettings ground_settings_;
    BlockSettings block_settings_;
    WaterSettings water_settings_;
    std::map<int, Spring> springs_;
    World world_;
    LavaSystem lava_;
    std::unique_ptr<Eruption> eruption_;   // once it is asked for
    std::unique_ptr<BlockSystem> blocks_;  // likewise
    std::unique_ptr<WaterSystem> water_;
    ParticleLava particle_lava_{world_};
    std::size_t obeyed_ = 0;  // how many of the commands
    std::uint64_t revision_ = 0;
};

}  // namespace scoria
