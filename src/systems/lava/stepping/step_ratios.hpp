#pragma once

#include <span>
#include <vector>

#include "systems/lava/stepping/step_outcome.hpp"

namespace scoria {

/// The highest step ratio that each of `tiles` allows, which is 1 for the `hurried`. The first two are in
/// order.
std::vector<int> allowed_step_ratios(std::span<const TileIndex> tiles, std::span<const WetTile> wet,
                                     std::span<const TileIndex> hurried);

/// The `wanted` step ratios, lowered until each is at most twice those of the four tiles beside it.
std::vector<int> graded(std::span<const Neighbourhood> tiles, std::span<const int> wanted);

/// Those of the tiles' cells as well, from those of their faces.
std::vector<StepRatios> with_cells(std::span<const Neighbourhood> tiles, std::span<const int> faces);

}  // namespace scoria
