#pragma once

#include <filesystem>
#include <functional>

#include "core/dates.hpp"
#include "io/raster_file.hpp"

namespace scoria {

/// Rasters of one grid at several times.
struct RasterSeries {
    std::string title;
    Grid grid;
    std::optional<DateTime> time_zero;
    std::vector<double> times;  // s
    std::vector<std::pair<std::string, RasterLabel>> variables;
    std::function<Raster(const std::string& variable, std::size_t time)> read;
};

/// Some builds of GDAL have NetCDF only as a plug-in.
bool can_write_netcdf();

/// As compressed NetCDF-4 by the CF conventions, holding one raster at a time in memory. It writes to the
/// path itself, so call it through write_file_with. Throws Failure.
void write_netcdf(const std::filesystem::path& path, const RasterSeries& series);

}  // namespace scoria
