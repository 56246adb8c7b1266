#pragma once

#include "io/gdal_support.hpp"

namespace scoria::gdal {

/// One variable of a NetCDF file, placed by its coordinates whatever their order and attributes. Null if the
/// file has no variable of two dimensions. Throws InputError.
Dataset open_netcdf_raster(const std::filesystem::path& path, const std::string& name,
                           const std::string& variable);

}  // namespace scoria::gdal
