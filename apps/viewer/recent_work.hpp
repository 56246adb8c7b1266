#pragma once

#include <filesystem>
#include <vector>

/// The files and folders that were last opened or saved. The list is in the user's folder for Scoria's data.
namespace scoria::viewer {

/// Those that still exist, the latest first.
std::vector<std::filesystem::path> recent_work();

/// It does nothing if the list cannot be written.
void add_to_recent_work(const std::filesystem::path& path);

}  // namespace scoria::viewer
