#pragma once

#include "io/gdal_support.hpp"

namespace scoria::gdal {

/// A list of x, y and z on a regular grid, in any order and with any gaps. Throws InputError, also for points
/// that are scattered.
Dataset open_point_grid(const std::filesystem::path& path, const std::string& name);

}  // namespace scoria::gdal
