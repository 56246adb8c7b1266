#pragma once

#include <cpl_vsi.h>

#include <filesystem>
#include <map>
#include <string>

namespace scoria::test {

/// Writes an archive of files, given as their bytes by name, and returns its path.
inline std::filesystem::path write_zip(const std::filesystem::path& path,
                                       const std::map<std::string, std::string>& files) {
    for (const auto& [name, bytes] : files) {
        VSILFILE* const file = VSIFOpenL(("/vsizip/" + (path / name).string()).c_str(), "wb");
        VSIFWriteL(bytes.data(), 1, bytes.size(), file);
        VSIFCloseL(file);
    }
    return path;
}

}  // namespace scoria::test
