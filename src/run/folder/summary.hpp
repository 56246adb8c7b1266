#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "run/folder/result_folder.hpp"
#include "simulation/measures.hpp"
#include "simulation/simulation.hpp"

namespace scoria {

/// What summary.json says besides the state of the simulation.
struct RunReport {
    std::string status;  // running, finished or interrupted
    std::string scenario_digest;
    double solver_seconds = 0;
    std::vector<std::string> warnings;
};

void write_summary(ResultFolder& folder, const Simulation& simulation, const RunReport& report);

/// What a summary has for its scenario's digest while a calibration is searching.
inline constexpr const char* searching_digest = "calibration";

/// What the summary of a run, an ensemble or a calibration says of it.
struct Summary {
    std::string scenario_digest;
    bool is_finished = false;
    bool has_sea = false;
    std::vector<std::string> warnings;
    Measures flow{};  // of a run: its time, erupted volume, area and run-out
};

/// Nothing if Scoria wrote no summary there.
std::optional<Summary> read_summary(const std::filesystem::path& folder);

/// Throws InputError if the folder holds the results of another scenario, unless those may be overwritten.
void refuse_other_results(const ResultFolder& folder, const std::string& digest, bool overwrite);

}  // namespace scoria
