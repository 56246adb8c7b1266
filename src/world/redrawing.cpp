#include "world/redrawing.hpp"

#include "world/world.hpp"

namespace scoria {
namespace {

constexpr std::array carried_layers = {layer_excess_temperature,
                                       layer_crystals,
                                       layer_crust,
                                       layer_age,
                                       layer_casing,
                                       layer_clinker,
                                       layer_contact};
constexpr std::array thickness_layers = {layer_liquid, layer_solid,   layer_core, layer_cavity, layer_floor,
                                         layer_rim,    layer_squeeze, layer_sag,  layer_rubble};

using LavaCell = std::map<Layer, float>;

// The layers of one tile that describe its lava.
class LavaTile {
public:
    LavaTile(const TilePool& pool, int slot) : slot_(slot) {
        for (const LayerInfo& info : layer_table) {
            if (info.group == LayerGroup::lava || info.layer == layer_solid || info.layer == layer_cavity)
                layers_[info.layer] = pool.read(slot, info.layer);
        }
    }

    [[nodiscard]] float at(Layer layer, int i) const { return layers_.at(layer)[i]; }
    [[nodiscard]] float thickness(int i) const {
        return at(layer_liquid, i) + at(layer_core, i) + at(layer_solid, i);
    }

    void replace(int i, const LavaCell& cell) {
        for (auto& [layer, values] : layers_) values[i] = cell.contains(layer) ? cell.at(layer) : 0;
    }

    void keep_within(int i, float least, float most) {
        const float factor = std::clamp(thickness(i), least, most) / thickness(i);
        for (const Layer layer : thickness_layers) layers_.at(layer)[i] *= factor;
    }

    [[nodiscard]] double total_thickness() const {
        double sum = 0;
        for (int i = 0; i < tile_cells; ++i) sum += thickness(i);
        return sum;
    }

    void write_to(TilePool& pool) const {
        for (const auto& [layer, values] : layers_) pool.write(slot_, layer, values);
    }

private:
    int slot_;
    std::map<Layer, TileValues> layers_;
};

using LavaTiles = std::map<TileIndex, LavaTile>;

// The mean of the cells that lava has reached since then. What lies under a roof counts as solid, since it
// would run away without one.
std::optional<LavaCell> typical_lava(const LavaTiles& tiles, double since) {
    std::map<Layer, double> sums;
    double cells = 0;
    for (const auto& [index, tile] : tiles) {
        for (int i = 0; i < tile_cells; ++i) {
            if (tile.at(layer_arrival, i) <= single(since) || tile.thickness(i) <= footprint_thickness)
                continue;
            const float liquid = tile.at(layer_liquid, i);
            cells += 1;
            sums[layer_liquid] += liquid;
            sums[layer_solid] += tile.thickness(i) - liquid;
            for (const Layer layer : carried_layers) sums[layer] += liquid * tile.at(layer, i);
        }
    }
    if (cells == 0) return std::nullopt;
    LavaCell mean = {{layer_liquid, single(sums[layer_liquid] / cells)},
                     {layer_solid, single(sums[layer_solid] / cells)}};
    for (const Layer layer : carried_layers)
        mean[layer] = single(sums[layer] / std::max(sums[layer_liquid], 1e-30));
    return mean;
}

}  // namespace

void redraw_flow(World& world, const Redrawing& redrawing) {
    const Grid& grid = world.grid();
    for (const Redrawing::Covered& covered : redrawing.covered)
        world.pool.acquire(TileIndex::of(grid.cell_of(covered.cell)));
    LavaTiles tiles;
    for (const TileIndex tile : world.pool.tiles())
        tiles.emplace(tile, LavaTile(world.pool, world.pool.slot_of(tile)));
    LavaCell added = typical_lava(tiles, redrawing.since)
                         .value_or(typical_lava(tiles, 0).value_or(LavaCell{{layer_solid, 1}}));
    added[layer_arrival] = single(world.clock.time);
    const LavaCell stopped = {{layer_solid, added[layer_solid] + added[layer_liquid]},
                              {layer_arrival, added[layer_arrival]}};

    for (auto& [index, tile] : tiles) {
        world.ledger.placed -= tile.total_thickness() * grid.cell_area();
        for (int i = 0; i < tile_cells; ++i) {
            const auto [column, row] = index.cell(i);
            if (grid.contains(column, row) && redrawing.bare[grid.index(column, row)]) tile.replace(i, {});
        }
    }
    for (const auto& [cell, least, most, is_alive] : redrawing.covered) {
        LavaTile& tile = tiles.at(TileIndex::of(grid.cell_of(cell)));
        const int i = TileIndex::within(grid.cell_of(cell));
        if (tile.at(layer_arrival, i) == 0 || tile.thickness(i) <= 0)
            tile.replace(i, is_alive ? added : stopped);
        tile.keep_within(i, least, most);
    }
    LavaFormed formed;
    for (const auto& [index, tile] : tiles) {
        world.ledger.placed += tile.total_thickness() * grid.cell_area();
        tile.write_to(world.pool);
        if (tile.total_thickness() > 0) formed.tiles.push_back(index);
    }
    world.announce(formed);
}

}  // namespace scoria
