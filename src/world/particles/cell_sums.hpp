#pragma once

#include <map>

#include "world/tile_pool.hpp"

namespace scoria {

/// A number for each cell, held only in the tiles where one has been asked for.
class CellSums {
public:
    CellSums() = default;
    CellSums(const CellSums&) = delete;
    CellSums(CellSums&&) = default;
    CellSums& operator=(const CellSums&) = delete;
    CellSums& operator=(CellSums&&) = default;
    ~CellSums() = default;

    /// Of a cell on the map; zero at first.
    float& operator[](CellIndex cell) {
        const TileIndex tile = TileIndex::of(cell);
        if (last_ == nullptr || last_->first != tile) last_ = &*tiles_.try_emplace(tile).first;
        return last_->second[TileIndex::within(cell)];
    }

    [[nodiscard]] const std::map<TileIndex, TileValues>& tiles() const { return tiles_; }

private:
    std::map<TileIndex, TileValues> tiles_;
    std::pair<const TileIndex, TileValues>* last_ = nullptr;
};

}  // namespace scoria
