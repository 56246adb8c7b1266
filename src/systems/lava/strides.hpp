#pragma once

#include <span>
#include <vector>

#include "world/tile_pool.hpp"

namespace scoria {

inline constexpr int longest_stride = 8;

/// How many steps of a burst a tile takes as one: 1, 2, 4 or 8. A face keeps its flux until its next step, so
/// the cells on its two sides trade the same volume, whatever their strides.
struct Strides {
    std::int32_t faces = 1;  // its own, on the west and north of each cell
    std::int32_t cells = 1;  // the shortest among all their faces

    friend bool operator==(const Strides&, const Strides&) = default;
};

/// At most the `wanted` strides, and at most twice those of the four tiles beside each.
std::vector<Strides> graded_strides(std::span<const Neighbourhood> tiles, std::span<const int> wanted);

}  // namespace scoria
