#include "world/snapshot.hpp"

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "world/sculpt.hpp"

namespace scoria {
namespace {

// A run may take up the skin, a deposit or water after a snapshot that had none.
bool may_lack(const Snapshot& snapshot, const LayerInfo& info) {
    return info.group == LayerGroup::skin ||
           (info.group == LayerGroup::deposit && !snapshot.layers.contains("scoria")) ||
           (info.group == LayerGroup::shore && !snapshot.layers.contains("flood"));
}

// The hollows follow from the terrain.
bool is_saved(const LayerInfo& info) {
    return is_state(info.group) && info.layer != layer_hollow;
}

void restore_pool(const Snapshot& snapshot, const std::vector<TileIndex>& tiles, TilePool& pool) {
    pool.clear();
    for (const TileIndex tile : tiles) {
        if (!pool.covers(tile)) throw InputError("the saved state has lava outside this terrain");
        pool.acquire(tile);
    }
    for (const LayerInfo& info : layer_table) {
        const std::string name(info.name);
        const bool saved = snapshot.layers.contains(name);
        if (!is_saved(info) || !pool.holds(info.group) || (!saved && may_lack(snapshot, info))) continue;
        if (!saved || snapshot.layers.at(name).size() != pool.tiles().size() * tile_cells) {
            throw InputError("the saved state is damaged: its layer {} is missing or of the wrong size",
                             name);
        }
        const std::vector<float>& all = snapshot.layers.at(name);
        for (std::size_t i = 0; i < pool.tiles().size(); ++i) {
            TileValues values{};
            std::copy_n(&all[i * tile_cells], tile_cells, values.begin());
            pool.write(static_cast<int>(i) + 1, info.layer, values);
        }
    }
}

}  // namespace

const std::vector<double>& Snapshot::recall(const std::string& name, std::size_t width,
                                            std::size_t least) const {
    if (!memory.contains(name) || memory.at(name).size() % width != 0 || memory.at(name).size() < least) {
        throw InputError("the saved state is damaged: {} is missing or of the wrong size", name);
    }
    return memory.at(name);
}

std::span<const float> Snapshot::pool(const std::string& name, std::size_t width) const {
    if (!pools.contains(name)) return {};
    const std::vector<float>& values = pools.at(name);
    if (values.size() % width != 0 ||
        !std::ranges::all_of(values, [](float value) { return std::isfinite(value); }))
        throw InputError("the saved state is damaged: its {} are incomplete", name);
    return values;
}

void Snapshot::keep_tiles(const std::string& name, std::span<const TileIndex> list) {
    std::vector<double>& values = memory[name];
    for (const TileIndex tile : list) values.insert(values.end(), {1.0 * tile.row, 1.0 * tile.column});
}

std::vector<TileIndex> Snapshot::recall_tiles(const std::string& name) const {
    const std::vector<double>& values = recall(name, 2);
    std::vector<TileIndex> list;
    for (std::size_t i = 0; i < values.size(); i += 2)
        list.push_back({static_cast<std::int32_t>(values[i]), static_cast<std::int32_t>(values[i + 1])});
    return list;
}

Snapshot take_snapshot(const World& world) {
    Snapshot snapshot{
        world.clock, world.ledger, {world.pool.tiles().begin(), world.pool.tiles().end()}, {}, {}};
    for (const LayerInfo& info : layer_table) {
        if (const TilePool* const pool = world.pool_with(info.layer); pool != nullptr && is_saved(info))
            snapshot.layers[std::string(info.name)] = pool->read_all(info.layer);
    }
    if (world.rivers) snapshot.keep_tiles("river_tiles", world.rivers->tiles());
    for (const Incline& incline : world.inclines) {
        std::vector<double>& saved = snapshot.memory["inclines"];
        saved.insert(saved.end(), {incline.angle, incline.direction});
    }
    for (const auto& [cell, height] : world.barrier_heights) {
        std::vector<double>& saved = snapshot.memory[barrier_heights_key];
        saved.insert(saved.end(), {1.0 * cell, height});
    }
    return snapshot;
}

void restore_inclines(const Snapshot& snapshot, const std::shared_ptr<const Raster>& level, World& world) {
    if (world.terrain != level) world.move_ground(level);
    world.inclines.clear();
    if (!snapshot.memory.contains("inclines")) return;
    const std::vector<double>& saved = snapshot.recall("inclines", 2);
    for (std::size_t i = 0; i < saved.size(); i += 2) sculpt(world, Incline{saved[i], saved[i + 1]});
}

void restore_snapshot(const Snapshot& snapshot, World& world) {
    world.clock = snapshot.clock;
    world.ledger = snapshot.ledger;
    if (world.rivers) restore_pool(snapshot, snapshot.recall_tiles("river_tiles"), *world.rivers);
    restore_pool(snapshot, snapshot.tiles, world.pool);
    world.barrier_heights.clear();
    if (!snapshot.memory.contains(barrier_heights_key)) return;
    const std::vector<double>& saved = snapshot.recall(barrier_heights_key, 2);
    for (std::size_t i = 0; i < saved.size(); i += 2)
        world.barrier_heights[static_cast<std::uint32_t>(saved[i])] = static_cast<float>(saved[i + 1]);
}

}  // namespace scoria
