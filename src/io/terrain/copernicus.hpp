#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "world/grid.hpp"

namespace scoria {

inline constexpr const char* copernicus_url = "https://copernicus-dem-30m.s3.amazonaws.com";

struct DemRequest {
    Point lonlat;
    double radius = 0;  // m east, west, north and south
    double cell_size = 30;
    std::string url = copernicus_url;  // of GLO-30
    std::string fallback_url{};     // of GLO-90; the default is `url` with 90m for its 30m, or `url` itself
    std::filesystem::path cache{};  // the default is scoria/dem in the user's cache folder
    std::function<void(const std::string&)> on_note = [](const std::string&) {};
};

struct FetchedDem {
    Raster heights;      // in the local UTM zone, with open sea at 0
    std::string credit;  // that the licence requires
};

/// The name of the tile with this south-west corner, of GLO-30 or else GLO-90.
std::string copernicus_tile(int longitude, int latitude, bool fine);

/// Throws InputError for a place that is none or is all sea, and Failure if a listed tile cannot be had.
FetchedDem fetch_dem(const DemRequest& request);

}  // namespace scoria
