#pragma once

#include "io/gdal_support.hpp"

namespace scoria {

/// An ESRI ASCII grid that GDAL would refuse or misread as it stands, opened from a tidied copy: one in
/// UTF-16, with a byte-order mark, or with "nan" in it. Null for any other file.
gdal::Dataset open_ascii_grid(const std::filesystem::path& path);

}  // namespace scoria
