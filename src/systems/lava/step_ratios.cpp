#include "systems/lava/step_ratios.hpp"

#include <algorithm>

namespace scoria {

std::vector<StepRatios> graded_step_ratios(std::span<const Neighbourhood> tiles,
                                           std::span<const int> wanted) {
    enum Place { north = 1, west = 3, own = 4, east = 5, south = 7 };
    std::int32_t last_slot = TilePool::wall_slot;
    for (const Neighbourhood& slots : tiles) last_slot = std::max(last_slot, slots[own]);
    std::vector<int> of_slot(last_slot + 1, highest_step_ratio);
    for (std::size_t i = 0; i < tiles.size(); ++i) of_slot[tiles[i][own]] = wanted[i];

    for (int step_ratio = 1; 2 * step_ratio < highest_step_ratio; step_ratio *= 2) {
        for (const Neighbourhood& slots : tiles) {
            const int beside = std::min(
                {of_slot[slots[north]], of_slot[slots[west]], of_slot[slots[east]], of_slot[slots[south]]});
            if (beside == step_ratio) of_slot[slots[own]] = std::min(of_slot[slots[own]], 2 * step_ratio);
        }
    }
    std::vector<StepRatios> step_ratios;
    step_ratios.reserve(tiles.size());
    for (const Neighbourhood& slots : tiles) {
        const int faces = of_slot[slots[own]];
        step_ratios.push_back({faces, std::min({faces, of_slot[slots[east]], of_slot[slots[south]]})});
    }
    return step_ratios;
}

}  // namespace scoria
