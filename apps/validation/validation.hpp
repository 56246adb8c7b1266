#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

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

}  // namespace scoria
