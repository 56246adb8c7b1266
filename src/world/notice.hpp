#pragma once

#include <map>
#include <variant>
#include <vector>

#include "world/layers.hpp"

namespace scoria {

/// The world's vents have been replaced.
struct VentsChanged {};
/// The conduits share out their vents' discharge in another way.
struct ConduitsChanged {};
/// Clasts have landed in these tiles, whose fall layers hold them.
struct ClastsLanded {
    std::vector<TileIndex> tiles;
    double recycling = 0;  // the most that a vent takes back, as a share of its clasts
};
/// A blast has dug into these tiles.
struct GroundDug {
    std::vector<TileIndex> tiles;
};
/// Liquid lava has formed in these tiles.
struct LavaFormed {
    std::vector<TileIndex> tiles;
};
/// A layer of the land is given these values from outside. Systems hear of it before and after, and so can
/// take the difference into their accounts.
struct LayerAssigned {
    Layer layer;
    std::map<TileIndex, std::array<float, tile_cells>> tiles;
    bool is_done = false;

    [[nodiscard]] std::vector<TileIndex> indices() const {
        std::vector<TileIndex> all;
        for (const auto& [tile, values] : tiles) all.push_back(tile);
        return all;
    }
};

/// What one system has done that others may have to answer. No system calls another.
using Notice =
    std::variant<VentsChanged, ConduitsChanged, ClastsLanded, GroundDug, LavaFormed, LayerAssigned>;

}  // namespace scoria
