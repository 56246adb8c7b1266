#pragma once

#include "hazard/score.hpp"
#include "run/run.hpp"

namespace scoria {

/// A scenario of validation/, on the files in `data`. Throws InputError if they are missing.
Scenario real_eruption(const std::string& name, const std::filesystem::path& data);

/// With one KEY=VALUE changed, and a suffix to its name.
Scenario varied(const Scenario& scenario, const std::string& assignment, const std::string& suffix);

struct EruptionOutcome {
    Measures flow;
    double days_to_sea = 0;
    Score score;
};

/// Into a folder of its name, under that of the options. It is scored unless `outline` is empty.
EruptionOutcome run_eruption(const Scenario& scenario, const std::filesystem::path& outline,
                             RunOptions options);

}  // namespace scoria
