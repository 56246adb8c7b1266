#pragma once

#include "world/grid.hpp"

namespace scoria {

/// The way down from each cell: to the steepest of its eight neighbours, once every pit has been filled to
/// where it spills (Barnes, Lehman and Mulla 2014). It ends at the map's edge, at no-data or in the sea.
struct Descent {
    /// `sea` says which cells are.
    Descent(const Raster& surface, const std::vector<bool>& sea);

    /// From a cell to its outlet.
    [[nodiscard]] std::vector<std::uint32_t> line_from(std::uint32_t cell) const;

    std::vector<std::uint32_t> next;  // an outlet's is itself
    std::vector<std::uint32_t> outlet;
    std::vector<std::uint32_t> upstream;  // how many cells drain through it, itself included
};

}  // namespace scoria
