#pragma once

#include <map>
#include <string>
#include <vector>

#include "world/world.hpp"

namespace scoria {

/// The entry of a snapshot's memory that has the index and the height of each cell of the barriers.
inline constexpr const char* barrier_heights_key = "barrier_heights";

/// A copy of all that changes in a world, as plain named data that no back end owns.
struct Snapshot {
    Clock clock;
    Ledger ledger;
    std::vector<TileIndex> tiles;
    std::map<std::string, std::vector<float>> layers;   // state layers, tile after tile
    std::map<std::string, std::vector<double>> memory;  // what systems remember from step to step
    std::map<std::string, std::vector<float>> pools{};  // particles, record after record

    /// An entry of `memory` that holds whole records of `width` numbers, and at least `least` numbers.
    /// Throws InputError otherwise.
    [[nodiscard]] const std::vector<double>& recall(const std::string& name, std::size_t width,
                                                    std::size_t least = 0) const;

    /// An entry of `pools` as structs of floats; none if it is missing. Throws InputError if it is damaged.
    template <class Record>
    [[nodiscard]] std::vector<Record> records(const std::string& name) const {
        const std::span<const std::byte> bytes = std::as_bytes(pool(name, sizeof(Record) / sizeof(float)));
        std::vector<Record> all(bytes.size() / sizeof(Record));
        std::ranges::copy(bytes, std::as_writable_bytes(std::span(all)).begin());
        return all;
    }
    template <class Record>
    void keep(const std::string& name, const std::vector<Record>& all) {
        std::vector<float>& values = pools[name];
        values.resize(all.size() * sizeof(Record) / sizeof(float));
        std::ranges::copy(std::as_bytes(std::span(all)), std::as_writable_bytes(std::span(values)).begin());
    }
    [[nodiscard]] std::span<const float> pool(const std::string& name, std::size_t width) const;

    /// Lists of tiles in `memory`.
    void keep_tiles(const std::string& name, std::span<const TileIndex> list);
    [[nodiscard]] std::vector<TileIndex> recall_tiles(const std::string& name) const;
};

Snapshot take_snapshot(const World& world);

/// Throws InputError if the snapshot does not fit the world's grid or lacks a layer. Roofs, a skin, a
/// deposit or a shore that it lacks start afresh.
void restore_snapshot(const Snapshot& snapshot, World& world);

/// Makes the world's terrain `level` with the snapshot's inclines. It comes before restore_snapshot().
void restore_inclines(const Snapshot& snapshot, const std::shared_ptr<const Raster>& level, World& world);

}  // namespace scoria
