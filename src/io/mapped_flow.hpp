#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "world/grid.hpp"

namespace scoria {

/// A mapped flow on a simulation's cells.
struct MappedFlow {
    Raster mask;               // 1 or 0; the cells of the grid asked for, and as many more as the flow needs
    double cells_too_far = 0;  // mapped lava beyond even that
};

/// Reads any vector file (its polygons and closed lines) or raster (its cells over 0.1), in any coordinate
/// system, and rasterises it by cell centre. Throws InputError.
MappedFlow read_mapped_flow(const std::filesystem::path& path, const Grid& grid,
                            std::vector<std::string>& warnings);

}  // namespace scoria
