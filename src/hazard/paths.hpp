#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace scoria {

struct PathsOutcome {
    std::filesystem::path folder;
    std::size_t lines = 0;  // from the vents, and from the last observation
    double longest = 0;     // m
    std::vector<std::string> warnings{};
};

/// Writes the lines of steepest descent on a scenario's terrain, their catchments and a map. The default
/// folder is NAME.paths. `source` and `overrides` are as for load_document. Throws InputError.
PathsOutcome write_paths(const std::string& source, std::span<const std::string> overrides,
                         std::filesystem::path folder);

}  // namespace scoria
