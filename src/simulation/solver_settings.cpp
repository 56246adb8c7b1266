#include "simulation/solver_settings.hpp"

#include <array>

namespace scoria {

SettingTable<SolverSettings> solver_settings_table() {
    using S = SolverSettings;
    static const std::array table = std::to_array<Setting<S>>({
        {&S::tick,
         {"tick", "Time between rows of the time series; no step is longer", Quantity::time, 1e-3, 86400}},
        {&S::step_scale,
         {"step_scale", "Multiplies every limit on the step; 0.25 tests convergence", Quantity::number, 0.001,
          1}},
    });
    return table;
}

}  // namespace scoria
