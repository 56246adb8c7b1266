#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "compute/backend.hpp"
#include "compute/buffer.hpp"
#include "world/grid.hpp"
#include "world/layers.hpp"

namespace scoria {

class BatchSeat;

/// Sorts tiles, and drops those that are there twice.
void tidy(std::vector<TileIndex>& tiles);

/// Adds a wet tile to `awake`, and each neighbour that its liquid is within `margin` cells of. `reaches` are
/// those of world/reach.glsl.
inline void wake_within(float margin, TileIndex tile, std::span<const float, 4> reaches,
                        std::vector<TileIndex>& awake) {
    const auto is_near = [&](std::size_t side) { return reaches[side] > tile_side - margin ? 1 : 0; };
    for (int row = -is_near(2); row <= is_near(3); ++row) {
        for (int column = -is_near(0); column <= is_near(1); ++column)
            awake.push_back({tile.row + row, tile.column + column});
    }
}

using TileValues = std::array<float, tile_cells>;

/// The slots of a tile and its eight neighbours, row by row.
using Neighbourhood = std::array<std::int32_t, 9>;

/// Where each group of layers starts in host memory.
using GroupAddresses = std::array<float*, layer_group_count>;

/// Layers by name, each with the values of one tile after the other.
using NamedLayers = std::map<std::string, std::vector<float>>;

/// Whether a state holds the layer. The hollows follow from the terrain.
constexpr bool is_saved(const LayerInfo& info) {
    return is_state(info.group) && info.layer != layer_hollow;
}

/// The layers, held only for tiles that lava has come near. A tile keeps its slot for good.
class TilePool {
public:
    /// Slot 0 is no tile but a dry, high wall. It stands in for every neighbour that is not active.
    static constexpr int wall_slot = 0;

    TilePool(std::shared_ptr<const Raster> terrain, const Backend& backend, bool with_skin = false);
    /// The pool of the rivers' groups, whose ground is the datum and whose sinks are drains.
    struct OfRivers {};
    TilePool(std::shared_ptr<const Raster> terrain, const Backend& backend, OfRivers /*tag*/);

    /// Called for each new tile, once it has its ground.
    std::function<void(TileIndex tile, int slot)> on_new_tile;

    [[nodiscard]] bool holds(LayerGroup group) const {
        return buffers_.at(static_cast<std::size_t>(group)) != nullptr;
    }

    /// Adds a group, as zeros, unless it holds it already.
    void hold(LayerGroup group);
    void release(LayerGroup group) { buffers_.at(static_cast<std::size_t>(group)).reset(); }
    /// From now on, keeps the groups that shaders share with SIMD kernels in buffers that both can reach.
    void share_with(Device& device);

    /// Differs between any two pools, and changes when one loses tiles or its terrain moves.
    [[nodiscard]] std::uint64_t identity() const { return identity_; }

    /// The tiles in use; the `i`th is in slot i + 1.
    [[nodiscard]] std::span<const TileIndex> tiles() const { return tiles_; }

    /// Whether the tile is on the grid or in the ring around it.
    [[nodiscard]] bool covers(TileIndex tile) const;

    /// All those tiles, in order.
    [[nodiscard]] std::vector<TileIndex> all_tiles() const;

    /// The tile's slot. A new tile gets its ground from the terrain, and zero in every other layer.
    int acquire(TileIndex tile);

    /// The tile's slot, or the wall's if it is not in use.
    [[nodiscard]] int slot_of(TileIndex tile) const;

    /// That for every tile that it covers, row by row from tile (-1, -1).
    [[nodiscard]] std::span<const std::int32_t> lattice() const { return slot_of_tile_; }
    [[nodiscard]] int lattice_columns() const { return lattice_columns_; }
    /// With every neighbour that is in use, active or not.
    [[nodiscard]] Neighbourhood neighbourhood(TileIndex tile) const;

    /// Takes another terrain on the same grid. The ground of each tile moves by the difference.
    void move_ground(std::shared_ptr<const Raster> terrain);
    /// Sets the layer of hollows to 1 in these cells, which are in order, in all tiles present and to come.
    void mark_hollows(std::vector<std::uint32_t> cells);
    /// Adds its layers of state to `layers`.
    void save(NamedLayers& layers) const;
    /// Replaces all tiles with these. Work layers, and those that `layers` lacks, become zero.
    void load(std::span<const TileIndex> tiles, const NamedLayers& layers);

    /// Acquires `tiles` and gives their neighbourhoods, in the same order.
    std::vector<Neighbourhood> neighbourhoods(std::span<const TileIndex> tiles);

    [[nodiscard]] TileValues read(int slot, Layer layer) const;
    void write(int slot, Layer layer, const TileValues& values);

    /// A layer of all tiles in use, one after the other.
    [[nodiscard]] std::vector<float> read_all(Layer layer) const;
    /// The same without waiting for a device.
    [[nodiscard]] std::unique_ptr<Download> download(Layer layer) const;

    /// Its part of the back end's batch, if there is one.
    [[nodiscard]] BatchSeat* seat() const { return seat_.get(); }
    /// The one that alone holds its layers, in buffers that a shader can bind. Null on the CPU and in a
    /// batch.
    [[nodiscard]] Device* device() const { return seat_ ? nullptr : backend_.device.get(); }
    [[nodiscard]] Buffer& buffer(LayerGroup group) const {
        return *buffers_.at(static_cast<std::size_t>(group));
    }

private:
    TilePool(std::shared_ptr<const Raster> terrain, Backend backend, Layer height, Layer sink, Layer hollow);

    void load_group(LayerGroup group, const NamedLayers& layers);
    void raise_wall();
    void write_hollows(TileIndex tile);
    [[nodiscard]] std::size_t lattice_index(TileIndex tile) const;
    void clear_slot(int slot);

    Backend backend_;  // first, so that its device outlives the buffers
    std::shared_ptr<BatchSeat> seat_;
    Device* shared_with_ = nullptr;
    std::shared_ptr<const Raster> terrain_;
    Layer height_;
    Layer sink_;
    Layer hollow_;
    std::vector<std::uint32_t> hollows_;
    std::uint64_t identity_;
    int lattice_columns_;
    int lattice_rows_;
    std::vector<std::int32_t> slot_of_tile_;
    std::vector<TileIndex> tiles_;
    std::array<std::unique_ptr<Buffer>, layer_group_count> buffers_;
};

}  // namespace scoria
