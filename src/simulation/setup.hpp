#pragma once

#include <memory>
#include <vector>

#include "simulation/command.hpp"
#include "world/vent.hpp"

namespace scoria {

/// All that decides how a world evolves.
struct Setup {
    std::shared_ptr<const Raster> terrain;
    std::vector<Vent> vents;
    LavaSettings lava = lava_preset(default_lava_preset);
    SolverSettings solver{};
    std::vector<Command> commands{};  // in order of time
    bool skin = false;                // also carries the crust's pattern, which only pictures need

    std::optional<TephraSettings> tephra{};  // giving either turns its system on from the start
    std::optional<GroundSettings> ground{};
    WindSettings wind{};
    std::uint64_t seed = 1;
    std::optional<BlockSettings> blocks{};
    std::optional<WaterSettings> water{};
    std::optional<double> sea_level{};
    ParticleSettings particles{};  // these two count only for vents of their models
    SphSettings sph{};
    std::shared_ptr<const OldFlow> old_flow{};
    /// For a member of an ensemble that branches from a run: that run's terrain, before the member's error.
    std::shared_ptr<const Raster> trunk_terrain{};

    /// Throws InputError for a command that is not on the terrain, or for too many bodies.
    void check_commands() const;

    /// When vents and tephra, which need OpenGL, are first asked for; infinity if they never are.
    [[nodiscard]] double tephra_from() const;
    /// The same for the ground, which those bring with them.
    [[nodiscard]] double ground_from() const;
    /// The same for rocks and trees, which need OpenGL too.
    [[nodiscard]] double blocks_from() const;
    /// The same for rivers, which do not.
    [[nodiscard]] double water_from() const;
};

}  // namespace scoria
