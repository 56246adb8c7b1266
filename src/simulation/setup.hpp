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
};

}  // namespace scoria
