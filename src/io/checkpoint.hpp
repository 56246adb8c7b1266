#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "world/state.hpp"

namespace scoria {

inline constexpr int checkpoint_format = 6;

/// docs/results.md describes the layout. `grid` is recorded for other readers.
std::string checkpoint_bytes(const Checkpoint& checkpoint, const Grid& grid);

/// Throws InputError for a file that is damaged, is no checkpoint, or has an unknown format. An older one is
/// migrated.
Checkpoint read_checkpoint(const std::filesystem::path& path);
/// The same from bytes that are in that file.
Checkpoint checkpoint_in(std::string bytes, const std::filesystem::path& path);

}  // namespace scoria
