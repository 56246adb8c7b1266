#pragma once

#include "simulation/setup.hpp"
#include "systems/ground/ground_system.hpp"
#include "systems/lava/lava_system.hpp"
#include "systems/tephra/tephra_system.hpp"
#include "systems/vents/vent_system.hpp"

namespace scoria {

/// The vents, the tephra and the ground, which move in coupling steps between the lava's macro steps.
///
/// A coupling step is a tick, or an equal part of one. When it opens, each vent's discharge is shared out.
/// Lava then flows through it, and when it closes, the clasts of that time fly and the ground answers. So a
/// coupling step that is closed early, by a command, is simply a shorter one.
class Eruption {
public:
    /// Starts with the ground alone, which needs no OpenGL.
    Eruption(World& world, LavaSystem& lava, const Backend& backend);

    /// Adds vents and tephra, unless they are there.
    void add_tephra(Device& device, std::uint64_t seed);
    [[nodiscard]] bool has_tephra() const { return tephra_ != nullptr; }
    void configure(const TephraSettings& tephra, const GroundSettings& ground);

    /// Plans the coupling step that starts now. It may be called again, after more commands at the same time.
    void begin_coupling_step(double tick_end, double step_scale);
    [[nodiscard]] double coupling_step_end() const { return coupling_step_end_; }
    [[nodiscard]] bool is_mid_coupling_step() const { return world_.clock.time > coupling_step_start_; }
    /// For each of the lava's macro steps.
    void erupt(double from, double to);
    /// Brings all its systems up to the present.
    void end_coupling_step();

    void explode(const Blast& blast);
    void place(std::span<const Parcel> parcels);
    /// For ground that a command has moved.
    void disturb();
    /// Whether anything is in the air, or sliding.
    [[nodiscard]] bool is_moving() const { return world_.parcels.count > 0 || !ground_.is_at_rest(); }

    void save(Snapshot& snapshot) const;
    void restore(const Snapshot& snapshot);
    void time_passes(PassTimes* times);

private:
    World& world_;
    LavaSystem& lava_;
    GroundSystem ground_;
    std::unique_ptr<VentSystem> vents_;
    std::unique_ptr<TephraSystem> tephra_;
    double coupling_step_start_;
    double coupling_step_end_;
    double last_coupling_step_ = infinity;  // s that the last one was allowed
    double planned_coupling_step_ = infinity;
};

/// Every shader of these systems, for validating them.
ShaderSources eruption_shaders();

}  // namespace scoria
