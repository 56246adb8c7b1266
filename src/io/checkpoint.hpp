#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "simulation/measures.hpp"
#include "world/snapshot.hpp"

namespace scoria {

inline constexpr int checkpoint_format = 5;

/// The inputs that led to a state, by scenario key, each as its value or a digest.
using Provenance = std::map<std::string, std::string>;

struct Checkpoint {
    Snapshot state;
    /// If the last macro step was cut short to end the run, the state before it. A longer run goes on from
    /// there.
    std::optional<Snapshot> before_last_step;
    Provenance provenance;
    std::vector<Measures> series;
    std::string backend;
    double solver_seconds = 0;
};

/// docs/results.md describes the layout. `grid` is recorded for other readers.
std::string checkpoint_bytes(const Checkpoint& checkpoint, const Grid& grid);

/// Throws InputError for a file that is damaged, is no checkpoint, or has another format.
Checkpoint read_checkpoint(const std::filesystem::path& path);

}  // namespace scoria
