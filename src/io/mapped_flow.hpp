#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "scenario/vector_source.hpp"
#include "world/grid.hpp"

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

}  // namespace scoria
