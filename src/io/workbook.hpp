#pragma once

#include "io/gdal_support.hpp"

namespace scoria::gdal {

/// Makes `copy` the same .xlsx workbook, with its formats for dates and times in the one spelling that GDAL
/// knows. GDAL goes by a cell's format, and drops the time of day from one such as "yyyy-mm-dd h:mm". Returns
/// the seconds that must be added to each date that GDAL reads there. Throws InputError.
double copy_with_plain_dates(const std::filesystem::path& workbook, const MemoryFile& copy);

}  // namespace scoria::gdal
