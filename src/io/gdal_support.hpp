#pragma once

#include <gdal.h>
#include <ogr_api.h>
#include <ogr_srs_api.h>

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "world/grid.hpp"

/// Ownership and set-up around GDAL's C interface, for the files of io/ only.
namespace scoria::gdal {

template <auto Release>
struct Releaser {
    void operator()(void* handle) const { Release(handle); }
};

using Dataset = std::unique_ptr<void, Releaser<GDALClose>>;
using Crs = std::unique_ptr<void, Releaser<OSRRelease>>;
using Geometry = std::unique_ptr<void, Releaser<OGR_G_DestroyGeometry>>;
using Feature = std::unique_ptr<void, Releaser<OGR_F_Destroy>>;

/// Registers the drivers once, and keeps this thread's messages from GDAL off standard error.
void start();

/// GDAL's last message, on one line.
std::string last_error();

/// Null if the file is not of that kind (GDAL_OF_RASTER or GDAL_OF_VECTOR).
Dataset open(const std::filesystem::path& path, unsigned kind, std::vector<std::string> options = {});

/// The short name of a dataset's format, such as "GTiff".
std::string_view format_of(GDALDatasetH dataset);

/// In lower case, with its dot.
std::string ending_of(const std::filesystem::path& path);

/// The files in a zip archive and its folders, by names that GDAL opens. Hidden ones, which macOS adds, are
/// left out.
std::vector<std::filesystem::path> files_in_zip(const std::filesystem::path& archive);

/// One of those files, or nothing if it cannot be unpacked or is over 64 MB.
std::optional<std::string> zipped_bytes(const std::filesystem::path& file);

/// From WKT, "EPSG:32633" and the like, with x east and y north. Null for empty or unknown text.
Crs parse_crs(const std::string& text);

/// Empty for null.
std::string wkt_of(OGRSpatialReferenceH crs);

/// The same, but empty too for the placeholders that some formats write where there is no system.
std::string real_wkt_of(OGRSpatialReferenceH crs);

/// Fills the cells of `raster` from a dataset in the system `crs`, by one of gdalwarp's methods. `name` is
/// how errors call it. Throws InputError.
void warp_onto(GDALDatasetH dataset, const std::string& crs, const std::string& method,
               const std::string& name, Raster& raster);

/// A dataset in memory that uses `values` in place, band after band.
Dataset wrap(const Grid& grid, const void* values, GDALDataType type, int bands = 1);

/// A list of options as GDAL takes it. It lives as long as `strings` does.
std::vector<char*> option_list(std::vector<std::string>& strings);

/// A file in GDAL's memory, removed on destruction.
class MemoryFile {
public:
    explicit MemoryFile(std::string_view extension);
    MemoryFile(const MemoryFile&) = delete;
    MemoryFile& operator=(const MemoryFile&) = delete;
    ~MemoryFile();

    [[nodiscard]] const char* name() const { return name_.c_str(); }
    [[nodiscard]] std::string_view bytes() const;

private:
    std::string name_;
};

}  // namespace scoria::gdal
