#include "systems/lava/strides.hpp"

#include <algorithm>

namespace scoria {

std::vector<Strides> graded_strides(std::span<const Neighbourhood> tiles, std::span<const int> wanted) {
    enum Place { north = 1, west = 3, own = 4, east = 5, south = 7 };
    std::int32_t last_slot = TilePool::wall_slot;
    for (const Neighbourhood& slots : tiles) last_slot = std::max(last_slot, slots[own]);
    std::vector<int> of_slot(last_slot + 1, longest_stride);
    for (std::size_t i = 0; i < tiles.size(); ++i) of_slot[tiles[i][own]] = wanted[i];

    for (int stride = 1; 2 * stride < longest_stride; stride *= 2) {
        for (const Neighbourhood& slots : tiles) {
            const int beside = std::min(
                {of_slot[slots[north]], of_slot[slots[west]], of_slot[slots[east]], of_slot[slots[south]]});
            if (beside == stride) of_slot[slots[own]] = std::min(of_slot[slots[own]], 2 * stride);
        }
    }
    std::vector<Strides> strides;
    strides.reserve(tiles.size());
    for (const Neighbourhood& slots : tiles) {
        const int faces = of_slot[slots[own]];
        strides.push_back({faces, std::min({faces, of_slot[slots[east]], of_slot[slots[south]]})});
    }
    return strides;
}

}  // namespace scoria
