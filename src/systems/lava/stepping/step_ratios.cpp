#include "systems/lava/stepping/step_ratios.hpp"

#include <algorithm>

namespace scoria {
namespace {

enum Place { north = 1, west = 3, own = 4, east = 5, south = 7 };

std::vector<int> by_slot(std::span<const Neighbourhood> tiles, std::span<const int> step_ratios) {
    std::int32_t last_slot = TilePool::wall_slot;
    for (const Neighbourhood& slots : tiles) last_slot = std::max(last_slot, slots[own]);
    std::vector<int> of_slot(last_slot + 1, highest_step_ratio);
    for (std::size_t i = 0; i < tiles.size(); ++i) of_slot[tiles[i][own]] = step_ratios[i];
    return of_slot;
}

}  // namespace

std::vector<int> allowed_step_ratios(std::span<const TileIndex> tiles, std::span<const WetTile> wet,
                                     std::span<const TileIndex> hurried) {
    std::vector<int> step_ratios(tiles.size(), highest_step_ratio);
    std::size_t next = 0;
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        while (next < wet.size() && wet[next].tile < tiles[i]) ++next;
        if (next < wet.size() && wet[next].tile == tiles[i]) step_ratios[i] = wet[next].step_ratio;
    }
    for (const TileIndex tile : hurried) {
        const auto found = std::lower_bound(tiles.begin(), tiles.end(), tile);
        if (found != tiles.end() && *found == tile) step_ratios[found - tiles.begin()] = 1;
    }
    return step_ratios;
}

std::vector<int> graded(std::span<const Neighbourhood> tiles, std::span<const int> wanted) {
    std::vector<int> of_slot = by_slot(tiles, wanted);
    for (int step_ratio = 1; 2 * step_ratio < highest_step_ratio; step_ratio *= 2) {
        for (const Neighbourhood& slots : tiles) {
            const int beside = std::min(
                {of_slot[slots[north]], of_slot[slots[west]], of_slot[slots[east]], of_slot[slots[south]]});
            if (beside == step_ratio) of_slot[slots[own]] = std::min(of_slot[slots[own]], 2 * step_ratio);
        }
    }
    std::vector<int> step_ratios;
    step_ratios.reserve(tiles.size());
    for (const Neighbourhood& slots : tiles) step_ratios.push_back(of_slot[slots[own]]);
    return step_ratios;
}

std::vector<StepRatios> with_cells(std::span<const Neighbourhood> tiles, std::span<const int> faces) {
    const std::vector<int> of_slot = by_slot(tiles, faces);
    std::vector<StepRatios> step_ratios;
    step_ratios.reserve(tiles.size());
    for (const Neighbourhood& slots : tiles) {
        step_ratios.push_back({of_slot[slots[own]],
                               std::min({of_slot[slots[own]], of_slot[slots[east]], of_slot[slots[south]]})});
    }
    return step_ratios;
}

}  // namespace scoria
