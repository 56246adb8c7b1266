#pragma once

#include "systems/sph/sph_solver.hpp"
#include "world/particles/vent_feed.hpp"

namespace scoria {

/// A particle of fresh lava at rest.
SphParticle fresh_sph_particle(glm::vec3 place, double temperature, float identity);

/// Lava as smoothed particles in a world: vents push them up through the ground, a solver steps them, and
/// cold ones become ground.
class SphSystem {
public:
    SphSystem(World& world, Device& device, const SphSettings& given);

    /// The latest end of the next macro step.
    [[nodiscard]] double horizon(double tick_end, double step_scale) const;
    /// Throws Failure if a solve does not converge even with much shorter steps.
    void run(double from, double to, double step_scale);

    [[nodiscard]] std::int64_t iterations() const { return iterations_; }
    /// Steps that were tried again, shorter.
    [[nodiscard]] std::int64_t retries() const { return retries_; }
    [[nodiscard]] const SphSolver& solver() const { return solver_; }

    void save(Snapshot& snapshot) const;
    void restore(const Snapshot& snapshot);
    void time_passes(PassTimes* times) { solver_.time_passes(times); }

    SphSettings settings;  // its spacing is fixed
    /// Changes what the kernels know, for a scene with tilted gravity or one that repeats.
    std::function<void(shader::SphConstants&)> adjust;

private:
    [[nodiscard]] int substeps_per_macro_step() const;
    void emit(double from, double to);
    void move(double from, double to, double step_scale);
    void retire();

    World& world_;
    SphSolver solver_;
    VentFeed feed_{LavaModel::sph};
    double step_ = 0;  // s, the longest for the next; zero before the first
    std::int64_t iterations_ = 0;
    std::int64_t retries_ = 0;
};

}  // namespace scoria
