#pragma once

#include <filesystem>
#include <string>
#include <vector>

/// The names that Scoria gives to results, and how its own files begin.
namespace scoria {

/// `name` is relative to the result folder.
bool is_result_name(const std::string& name);

/// Whether a file of such a name begins as Scoria's do. That is all there is to go by in a folder from before
/// manifests.
bool looks_like_a_result(const std::filesystem::path& folder, const std::string& name);

/// The files in a folder that have such names, whoever wrote them.
std::vector<std::string> files_named_like_results(const std::filesystem::path& folder);

}  // namespace scoria
