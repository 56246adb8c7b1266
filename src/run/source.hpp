// Opens a scenario, an example or a result folder, with its terrain and all its other files. Start here.
#pragma once

#include <span>
#include <string>

#include "scenario/scenario.hpp"
#include "simulation/simulation.hpp"

namespace scoria {

/// Where a run begins: afresh, from its own checkpoint, or as a branch of another run.
struct RunStart {
    std::optional<Checkpoint> checkpoint;  // whose `state` is the one to go on from
    bool resumed = false;
    Provenance branch;  // says what a branch grew from; empty for any other run
    double branch_time = 0;
};

/// A scenario that is ready to be simulated.
struct Source {
    Scenario scenario;
    Setup setup;                      // with a skin
    RunStart start;                   // where the scenario begins
    std::optional<Checkpoint> saved;  // the state in a result folder
    std::filesystem::path folder;     // that folder
    std::vector<std::string> warnings;
};

/// Whether a file is to be taken for heights, and not for a scenario.
bool is_dem(const std::filesystem::path& path);

/// Opens a scenario, an example, a result folder, or a bare DEM as a scenario with no vents. Each override is
/// a "KEY=VALUE". Throws InputError, also for one that a folder's state could not have come from.
Source open_source(const std::string& name, std::span<const std::string> overrides = {});

/// A simulation at the source's saved state if that is not after `time`, or else where the scenario begins.
Simulation simulation_before(const Source& source, double time, const Backend& backend);

}  // namespace scoria
