#pragma once

#include "simulation/setup.hpp"
#include "systems/particles/particle_system.hpp"
#include "systems/sph/sph_system.hpp"

namespace scoria {

/// The two models of lava as particles. Each is there only once it is asked for, and does nothing while it
/// has no particles, so it makes no difference when that was.
class ParticleLava {
public:
    explicit ParticleLava(World& world) : world_(world) {}

    /// Starts a model, unless it runs already.
    void start(LavaModel model, Device& device, std::uint64_t seed);
    /// Passes the settings on.
    void configure();

    [[nodiscard]] double horizon(double tick_end, double step_scale) const;
    void run(double from, double to, double step_scale);

    /// Their places are in map coordinates. The model must have been started.
    void place(std::span<const LavaParticle> particles);
    void place(std::span<const SphParticle> particles);

    void save(Snapshot& snapshot) const;
    /// Forgets both models and their particles.
    void clear();
    /// For those that have been started.
    void restore(const Snapshot& snapshot);
    static bool is_in(const Snapshot& snapshot, LavaModel model);
    void time_passes(PassTimes* times);

    /// Null until it is started.
    [[nodiscard]] const ParticleSystem* fast() const { return fast_.get(); }
    [[nodiscard]] const SphSystem* sph() const { return sph_.get(); }
    [[nodiscard]] SphSystem* sph() { return sph_.get(); }

    ParticleSettings fast_settings;
    SphSettings sph_settings;

private:
    World& world_;
    std::unique_ptr<ParticleSystem> fast_;
    std::unique_ptr<SphSystem> sph_;
};

}  // namespace scoria
