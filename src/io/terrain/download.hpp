#pragma once

#include <filesystem>
#include <functional>
#include <string>

namespace scoria {

/// The copy of an address in a cache folder, fetched now unless one that `is_whole` is there. Its name there
/// depends on the whole address. Throws Failure.
std::filesystem::path cached_download(const std::string& url, const std::filesystem::path& cache,
                                      const std::function<bool(const std::filesystem::path&)>& is_whole,
                                      const std::function<void(const std::string&)>& on_note);

/// $XDG_CACHE_HOME/scoria, or ~/.cache/scoria.
std::filesystem::path user_cache();

}  // namespace scoria
