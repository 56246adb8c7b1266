#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "checks/timings.hpp"
#include "run/run.hpp"

namespace scoria {

/// A figure of a real eruption's run, and the range in which it must lie.
struct Bound {
    std::string eruption;
    std::string name;
    double measured = 0;
    double least = 0;
    double most = 0;

    [[nodiscard]] bool passed() const { return measured >= least && measured <= most; }
};

/// Runs the real eruptions of validation/ on the files in `data`, each into a folder under `options.folder`,
/// and draws a comparison map where there is a mapped flow. Throws InputError if a file is missing.
std::vector<Bound> validate(const std::filesystem::path& data, const RunOptions& options,
                            const std::function<void(const Bound&)>& on_bound);

/// Times whole runs of the same eruptions, from reading the DEM to writing the map.
void time_eruptions(const std::filesystem::path& data, const TimingSink& report);

/// Times ensembles of the first of them. It should come before other work, since it reports the process's
/// peak memory.
void time_ensemble(const std::filesystem::path& data, const TimingSink& report);

/// Times a whole run on a DEM of 4096 cells each way, and gives its peak memory.
void time_large_dem(const TimingSink& report);

}  // namespace scoria
