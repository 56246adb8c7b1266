#pragma once

#include "world/grid.hpp"

/// The values that files use for no-data without saying so.
namespace scoria {

/// Finds them among the values of a DEM as its file has them. Some, such as -32768, are never heights.
/// Others, such as -999 or 0, are heights unless a patch of them is cut off from the ground all round by a
/// sheer step.
struct Sentinels {
    double metres_a_unit = 1;  // of the values
    double cell_size = 1;      // m

    /// Whether `value` may be one, beside this neighbour.
    [[nodiscard]] bool suspects(float value, float neighbour) const;

    /// Turns them into no-data, and returns how many there were.
    std::size_t blank(Raster& values) const;
};

}  // namespace scoria
