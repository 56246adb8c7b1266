#pragma once

#include "compute/kernel_run.hpp"
#include "systems/particles/particle_settings.hpp"
#include "world/particles/ground_patch.hpp"
#include "world/particles/vent_feed.hpp"

namespace scoria {

/// Lava as fast particles that meet only through the grid square that they are on.
///
/// Those on a square trade momentum and heat with its mean. Its depth drives them apart or together, and
/// friction balances their weight along the slope. Steps are explicit, with implicit drag. Its rates are
/// chosen for their look and follow from no rheology, so it builds land but forecasts nothing.
class ParticleSystem {
public:
    ParticleSystem(World& world, Device& device, ParticleSettings given, std::uint64_t seed);

    /// The latest end of the next macro step.
    [[nodiscard]] double horizon(double tick_end, double step_scale) const;
    void run(double from, double to, double step_scale);

    /// The ground's temperature in K on the square of a cell.
    [[nodiscard]] double ground_temperature(CellIndex cell) const;

    void save(Snapshot& snapshot) const;
    void restore(const Snapshot& snapshot);
    void time_passes(PassTimes* times) { kernels_.times = times; }
    static ShaderSources shaders();

    ParticleSettings settings;  // its size is fixed

private:
    [[nodiscard]] double longest_step() const;
    void emit(double from, double to);
    void move(double duration, int steps);
    void retire();

    World& world_;
    Kernels kernels_;
    GroundPatch patch_;
    VentFeed feed_{LavaModel::particles};
    std::uint64_t seed_;
    std::map<TileIndex, TileValues> ground_warmth_;  // K above the air
    std::unique_ptr<Buffer> particles_;
    std::unique_ptr<Buffer> sums_;
    std::unique_ptr<Buffer> squares_;
};

}  // namespace scoria
