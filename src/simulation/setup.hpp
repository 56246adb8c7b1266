#pragma once

#include <memory>
#include <vector>

#include "core/setting.hpp"
#include "systems/lava/lava_settings.hpp"
#include "world/vent.hpp"

namespace scoria {

/// The [solver] table.
struct SolverSettings {
    double tick = 600;
    double step_scale = 1;
};

SettingTable<SolverSettings> solver_settings_table();

/// All that decides how a world evolves.
struct Setup {
    std::shared_ptr<const Raster> terrain;
    std::vector<Vent> vents;
    LavaSettings lava = lava_preset(default_lava_preset);
    SolverSettings solver{};
};

}  // namespace scoria
