#pragma once

#include <map>
#include <string>
#include <vector>

#include "world/world.hpp"

namespace scoria {

/// A copy of all that changes in a world, as plain named data that no back end owns.
struct Snapshot {
    Clock clock;
    Ledger ledger;
    std::vector<TileIndex> tiles;
    std::map<std::string, std::vector<float>> layers;   // state layers, tile after tile
    std::map<std::string, std::vector<double>> memory;  // what systems remember from step to step

    /// An entry of `memory` that holds whole records of `width` numbers, and at least `least` numbers.
    /// Throws InputError otherwise.
    [[nodiscard]] const std::vector<double>& recall(const std::string& name, std::size_t width,
                                                    std::size_t least = 0) const;
};

Snapshot take_snapshot(const World& world);

/// Throws InputError if the snapshot does not fit the world's grid or lacks a layer. A skin that
/// it lacks starts afresh.
void restore_snapshot(const Snapshot& snapshot, World& world);

}  // namespace scoria
