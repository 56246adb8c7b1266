#pragma once

#include <array>
#include <functional>

#include "io/gdal_support.hpp"

namespace scoria::gdal {

/// A raster of which perhaps only the header has been read.
struct LazyRaster {
    Dataset dataset;
    /// Must be called before its values are read. Throws InputError.
    std::function<void()> load = [] {};
};

/// Any raster that GDAL reads, zipped or not, and the text grids, lists of points and NetCDF files that it
/// would refuse or misread. `variable` chooses among several in one file, and `name` is how errors call it.
/// Throws InputError.
LazyRaster open_raster_lazily(const std::filesystem::path& path, const std::string& name,
                              const std::string& variable = "");

/// The same, loaded.
Dataset open_raster(const std::filesystem::path& path, const std::string& name);

/// An empty raster of floats in memory, whose no-data is NaN. Throws InputError if there is no room for it.
Dataset make_raster(int columns, int rows, std::array<double, 6> transform, const std::string& name);

/// The same with these values.
Dataset make_raster(Raster& values, const std::array<double, 6>& transform, const std::string& name);

/// The index of `wanted` among a file's variables, or 0 if there is only one and none is wanted. Throws
/// InputError.
std::size_t choose_variable(const std::vector<std::string>& variables, const std::string& wanted,
                            const std::string& name);

}  // namespace scoria::gdal
