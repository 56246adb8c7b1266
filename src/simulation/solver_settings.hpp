#pragma once

#include "core/setting.hpp"

namespace scoria {

/// The [solver] table.
struct SolverSettings {
    double tick = 600;
    double step_scale = 1;
};

SettingTable<SolverSettings> solver_settings_table();

}  // namespace scoria
