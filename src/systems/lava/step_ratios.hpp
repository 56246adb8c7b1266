#pragma once

#include <span>
#include <vector>

#include "world/tile_pool.hpp"

namespace scoria {

inline constexpr int highest_step_ratio = 8;

/// How many steps of a macro step a tile takes as one: 1, 2, 4 or 8. A face keeps its flux until its next
/// step, so the cells on its two sides trade the same volume, whatever their step ratios.
struct StepRatios {
    std::int32_t faces = 1;  // its own, on the west and north of each cell
    std::int32_t cells = 1;  // the shortest among all their faces

    friend bool operator==(const StepRatios&, const StepRatios&) = default;
};

/// At most the `wanted` step ratios, and at most twice those of the four tiles beside each.
std::vector<StepRatios> graded_step_ratios(std::span<const Neighbourhood> tiles, std::span<const int> wanted);

}  // namespace scoria
