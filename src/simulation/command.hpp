#pragma once

#include <variant>

#include "simulation/solver_settings.hpp"
#include "systems/blocks/scatter.hpp"
#include "systems/ground/ground_settings.hpp"
#include "systems/lava/lava_settings.hpp"
#include "systems/particles/particle_settings.hpp"
#include "systems/sph/sph_settings.hpp"
#include "systems/tephra/blast.hpp"
#include "systems/tephra/tephra_settings.hpp"
#include "systems/water/stroke.hpp"
#include "systems/water/water_sources.hpp"
#include "world/sculpt.hpp"

namespace scoria {

/// A change from outside, at a simulated time. The viewer, scenario files and replays all give them this way.
/// Settings are given whole. Vents need no command, since their rates already say when they open and shut.
struct Command {
    double time = 0;
    std::variant<LavaSettings, SolverSettings, Mound, Wall, TephraSettings, GroundSettings, WindSettings,
                 Blast, Incline, BlockSettings, Scatter, WaterSettings, Spring, Stroke, ParticleSettings,
                 SphSettings>
        change;
};

}  // namespace scoria
