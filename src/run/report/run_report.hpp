#pragma once

#include "run/folder/summary.hpp"
#include "run/report/targets.hpp"
#include "scenario/scenario.hpp"
#include "simulation/measures.hpp"

namespace scoria {

/// Writes targets.csv if the scenario has targets, and with `pictures` report.html, which holds the folder's
/// map.png and scenario.toml.
void write_run_report(ResultFolder& folder, const Scenario& scenario, const Setup& setup, const World& world,
                      std::span<const Measures> series, const RunReport& report, bool pictures,
                      std::span<const Target> targets);

}  // namespace scoria
