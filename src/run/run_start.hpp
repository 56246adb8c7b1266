#pragma once

#include <filesystem>
#include <optional>

#include "io/checkpoint.hpp"
#include "scenario/scenario.hpp"
#include "simulation/setup.hpp"

namespace scoria {

/// Where a run begins: afresh, from its own checkpoint, or as a branch of another run.
struct RunStart {
    std::optional<Checkpoint> checkpoint;  // whose `state` is the one to go on from
    bool resumed = false;
    Provenance branch;  // says what a branch grew from; empty for any other run
    double branch_time = 0;
};

/// The checkpoint that a scenario's start_from names. Throws InputError.
Checkpoint read_trunk(const Scenario& scenario);

/// A checkpoint whose barriers are only in its bedrock is given their heights, so that new ones do not add to
/// them.
void recover_barrier_heights(Checkpoint& checkpoint, const Raster& terrain);

/// Finds and checks the checkpoint to start from. It points `scenario.start_from` at the file that a branch
/// grew from. Throws InputError if the scenario does not fit that past.
RunStart find_start(Scenario& scenario, const Setup& setup, const std::filesystem::path& folder, bool resume);

}  // namespace scoria
