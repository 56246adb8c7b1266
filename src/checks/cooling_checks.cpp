#include "checks/lava_checks.hpp"
#include "checks/lava_scenes.hpp"
#include "core/constants.hpp"
#include "simulation/fields.hpp"
#include "simulation/measures.hpp"

namespace scoria::lava_checks {

std::vector<Check> conservation(const Backend& backend) {
    Simulation simulation(scenes::cooling_flow(300), backend);
    simulation.run_until(scenes::cooling_flow_duration);
    return {{"Cooling flow: volume unaccounted for", 0, measure(simulation.world()).balance_error, 1e-5},
            {"Cooling flow: heat unaccounted for", 0, heat_balance_error(simulation), 1e-3}};
}

std::vector<Check> agreement(const Backend& first, const Backend& second) {
    const Setup setup = scenes::cooling_flow(1500);
    Simulation one(setup, first);
    Simulation other(setup, second);
    one.run_until(scenes::cooling_flow_duration);
    other.run_until(scenes::cooling_flow_duration);
    const Raster a = thickness_raster(one.world());
    const Raster b = thickness_raster(other.world());
    double both = 0;
    double either = 0;
    for (std::size_t i = 0; i < a.values.size(); ++i) {
        both += std::min(a.values[i], b.values[i]) > footprint_thickness ? 1 : 0;
        either += std::max(a.values[i], b.values[i]) > footprint_thickness ? 1 : 0;
    }
    return {{"Back ends agree: Jaccard of the footprints", 1, both / either, 0.05},
            {"Back ends agree: run-out (m)", measure(one.world()).runout, measure(other.world()).runout, 0.03}};
}

}  // namespace scoria::lava_checks
