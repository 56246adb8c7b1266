#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "simulation/simulation.hpp"

namespace scoria {

/// What summary.json says besides the state of the simulation.
struct RunReport {
    std::string status;  // running, finished or interrupted
    std::string scenario_digest;
    double solver_seconds = 0;
    std::vector<std::string> warnings;
};

void write_summary(const std::filesystem::path& folder, const Simulation& simulation,
                   const RunReport& report);

/// The digest of the scenario whose results are in the folder, or nothing if Scoria wrote no summary there.
std::optional<std::string> summarised_scenario(const std::filesystem::path& folder);

}  // namespace scoria
