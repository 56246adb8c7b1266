#pragma once

#include "run/report/targets.hpp"
#include "run/summary.hpp"
#include "scenario/scenario.hpp"
#include "simulation/measures.hpp"

namespace scoria {

/// Writes targets.csv if the scenario has targets, and with `pictures` report.html, which holds the folder's
/// map.png and scenario.toml.
void write_run_report(const std::filesystem::path& folder, const Scenario& scenario, const Setup& setup,
                      const World& world, std::span<const Measures> series, const RunReport& report,
                      bool pictures, const std::optional<std::vector<Target>>& already_read = std::nullopt);

}  // namespace scoria
