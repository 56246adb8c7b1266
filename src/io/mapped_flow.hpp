#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "io/features.hpp"

namespace scoria {

/// A mapped flow on a simulation's cells.
struct MappedFlow {
    Raster mask;               // 1 or 0; the cells of the grid asked for, and as many more as the flow needs
    double cells_too_far = 0;  // mapped lava beyond even that
};

/// Reads any vector file (its polygons, and what its lines enclose) or raster (its cells over 0.1), in any
/// coordinate system, and rasterises it by cell centre. Throws InputError, also for outlines of several dates
/// and for a file with no coordinate system that misses the grid.
MappedFlow read_mapped_flow(const VectorSource& source, const Grid& grid, std::vector<std::string>& warnings);

/// The same of features that were read from the file `name`.
MappedFlow mapped_flow_of(std::span<const Feature> features, const std::string& name, const Grid& grid,
                          std::vector<std::string>& warnings);

/// Whether they enclose ground, as polygons or as lines that mostly close.
bool are_outlines(std::span<const Feature> features);

/// As against a vector file. A table of points is one, unless `points_are_of_use` and it has times or no
/// values. Throws InputError if it does not exist.
bool is_raster_file(const std::filesystem::path& file, bool points_are_of_use = true);

}  // namespace scoria
