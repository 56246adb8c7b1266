#pragma once

#include <span>
#include <string>

#include "run/run_start.hpp"
#include "scenario/forge_scenario.hpp"

namespace scoria {

/// What `render` and `view` are given, opened.
struct Source {
    Scenario scenario;
    Setup setup;                      // with a skin
    RunStart start;                   // where the scenario begins
    std::optional<Checkpoint> saved;  // the state in a result folder
    std::filesystem::path folder;     // that folder
    std::vector<std::string> warnings;
};

/// Opens a scenario, an example, a result folder, or a bare DEM as a scenario with no vents. Each override is
/// a "KEY=VALUE". Throws InputError, also for one that a folder's state could not have come from.
Source open_source(const std::string& name, std::span<const std::string> overrides = {});

/// The forge that a scenario, an example or a result folder describes, or nothing if it is not one. Throws
/// InputError.
std::optional<ForgeScenario> open_forge(const std::string& name, std::span<const std::string> overrides = {});

/// A simulation at the source's saved state if that is not after `time`, or else where the scenario begins.
std::unique_ptr<Simulation> simulation_before(const Source& source, double time, const Backend& backend);

}  // namespace scoria
