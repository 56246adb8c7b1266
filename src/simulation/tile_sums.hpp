#pragma once

#include <functional>

#include "world/world.hpp"

namespace scoria {

/// A bit for each cell of a tile, and a word for each row.
using CellMask = std::array<std::uint16_t, tile_side>;

/// What the measures need of one tile. Its lava includes live particles, except in `liquid`.
struct TileSums {
    double liquid = 0;  // m, summed over its cells, as is the next
    double solid = 0;
    float thickest = 0;
    CellMask covered{};    // by the footprint
    CellMask above_sea{};  // none if there is no sea
};

/// Starts on those of the pool's tiles as they are now, and returns the call that finishes them. A GPU sums
/// its own layers, and only that call waits for it.
std::function<std::vector<TileSums>()> start_summing(const World& world);

std::string tile_sums_shader();

}  // namespace scoria
