#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "run/result_folder.hpp"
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

/// Throws InputError if the folder has no summary, and yet files that a run would replace.
void refuse_foreign_files(const ResultFolder& folder);

/// Throws InputError if its summary has another digest, unless that may be overwritten.
void refuse_other_results(const ResultFolder& folder, const std::string& digest, bool overwrite);

}  // namespace scoria
