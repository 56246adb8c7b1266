#pragma once

#include "io/rasters/open_raster.hpp"

/// The ASCII grids of ESRI, GRASS, GeoClaw and Surfer. GDAL reads any word in one as 0, and does not count
/// its values.
namespace scoria::gdal {

bool is_text_grid(const std::filesystem::path& path);

/// With the coordinate system of the .prj beside it. Throws InputError.
LazyRaster open_text_grid(const std::filesystem::path& path, const std::string& name);

}  // namespace scoria::gdal
