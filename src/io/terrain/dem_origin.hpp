#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace scoria {

/// The item of metadata that marks a result folder's copy of a DEM.
inline constexpr const char* dem_origin_key = "SCORIA_ORIGIN";

/// Where a DEM came from. A result folder's copy keeps this in its metadata, so that later reports can tell
/// it.
struct DemOrigin {
    std::string name;                  // of the file that the user gave
    std::vector<std::string> changes;  // the warnings with which that was read

    [[nodiscard]] std::map<std::string, std::string> metadata() const;
};

/// Any file but such a copy is its own origin.
DemOrigin origin_of_dem(const std::filesystem::path& file);

}  // namespace scoria
