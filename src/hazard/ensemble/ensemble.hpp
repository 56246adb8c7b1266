#pragma once

#include "run/run.hpp"

namespace scoria {

inline constexpr std::int64_t most_members = 1000000;

struct EnsembleOptions {
    std::filesystem::path folder;  // the default is NAME.out
    std::int64_t runs = 0;
    BackendRequest backend = BackendRequest::automatic;  // which is the CPU here
    int threads = 0;  // in each process; the default is its share of the cores
    bool overwrite = false;
    bool pictures = true;
    bool alone = true;    // false joins the other processes of mpirun or srun
    bool resume = false;  // takes over all the settings that the folder was started with

    std::function<void(const std::string&)> on_note = [](const std::string&) {};
    std::function<void(const std::string&)> on_warning = [](const std::string&) {};

    /// Called with the count of members that are done, of the total. A forecast counts anew after each
    /// observation.
    std::function<void(std::int64_t, std::int64_t)> on_member = [](std::int64_t, std::int64_t) {};

    /// Asked by every thread. Once it is false, the members under way are dropped and the rest are kept.
    std::function<bool()> going = [] { return true; };
};

/// That of a process which does not lead says only that it finished.
struct EnsembleOutcome {
    bool finished = true;
    std::int64_t done = 0;
    std::int64_t reused = 0;  // of those, from an earlier start
    std::int64_t failed = 0;
    std::filesystem::path folder{};
    std::int64_t runs = 0;

    /// A Failure, once the results of the others are written.
    void throw_if_any_failed() const;
};

/// Runs the members that the folder does not yet hold, and writes the results of all. `source` and
/// `overrides` are as for load_document. Bad input is an InputError, thrown before anything is written.
EnsembleOutcome run_ensemble(const std::string& source, std::span<const std::string> overrides,
                             EnsembleOptions options);

}  // namespace scoria
