#pragma once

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

/// NetCDF silences HDF5's diagnostics only on the thread that first uses it. A program that writes these
/// files on other threads, and may read any itself, calls this first.
void start_netcdf();

/// The bytes of a compressed NetCDF-4 file by the CF conventions. Throws Failure.
std::string netcdf_bytes(const RasterSeries& series);

}  // namespace scoria
