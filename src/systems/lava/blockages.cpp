#include "systems/lava/blockages.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "core/random.hpp"
#include "core/units.hpp"
#include "systems/lava/lava_laws.hpp"

namespace scoria {
namespace {

constexpr std::int64_t draw_of_time = -101;  // apart from the streams of other systems
constexpr std::int64_t draw_of_place = -102;
constexpr std::int64_t draws_of_a_member = 1'000'000;
constexpr std::array<CellIndex, 4> sides = {{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

// The layers of the tiles that hold lava, read when first wanted.
class HostLayers {
public:
    explicit HostLayers(TilePool& pool) : pool_(pool) {}

    float& at(Layer layer, CellIndex cell) {
        const TileIndex tile = TileIndex::of(cell);
        const auto [found, is_new] = values_.try_emplace({layer, pool_.slot_of(tile)});
        if (is_new) found->second = pool_.read(found->first.second, layer);
        return found->second[TileIndex::within(cell)];
    }

    void write_back(std::initializer_list<Layer> layers) {
        for (const auto& [key, values] : values_) {
            if (std::ranges::count(layers, key.first) > 0) pool_.write(key.second, key.first, values);
        }
    }

private:
    TilePool& pool_;
    std::map<std::pair<Layer, int>, TileValues> values_;
};

struct WetCell {
    CellIndex cell;
    double level;  // m, of its surface
    double hazard;
    double starved = 0;  // the share of its supply that came through the blockage
};

// The cells that hold liquid, from the highest surface down.
class Flow {
public:
    Flow(const World& world, HostLayers& layers) : grid_(world.grid()), layers_(layers) {
        for (const TileIndex tile : world.lava_tiles) {
            for (int i = 0; i < tile_cells; ++i) add(tile.cell(i));
        }
        std::ranges::stable_sort(cells, std::greater(), &WetCell::level);
        for (WetCell& wet : cells) by_index_[grid_.index(wet.cell.column, wet.cell.row)] = &wet;
    }

    [[nodiscard]] WetCell* beside(const WetCell& wet, CellIndex side) const {
        const CellIndex cell{wet.cell.column + side.column, wet.cell.row + side.row};
        if (!grid_.contains(cell.column, cell.row)) return nullptr;
        const auto found = by_index_.find(grid_.index(cell.column, cell.row));
        return found == by_index_.end() ? nullptr : found->second;
    }

    // m²/s into a cell from a wet one beside it, in the open and under a roof.
    [[nodiscard]] double inflow(const WetCell& wet, CellIndex side) const {
        const CellIndex owner{wet.cell.column + std::max(side.column, 0),
                              wet.cell.row + std::max(side.row, 0)};
        const double flux = side.row == 0
                                ? layers_.at(layer_flux_x, owner) + layers_.at(layer_tube_flux_x, owner)
                                : layers_.at(layer_flux_y, owner) + layers_.at(layer_tube_flux_y, owner);
        return std::max(-(side.column + side.row) * flux, 0.0);
    }

    std::vector<WetCell> cells;

private:
    void add(CellIndex cell) {
        if (!grid_.contains(cell.column, cell.row)) return;
        const auto at = [&](Layer layer) -> double { return layers_.at(layer, cell); };
        if (at(layer_liquid) + at(layer_core) == 0) return;
        cells.push_back({cell, at(layer_bedrock) + at(layer_solid) + at(layer_cavity) + at(layer_liquid),
                         at(layer_hazard)});
    }

    const Grid& grid_;
    HostLayers& layers_;
    std::map<std::size_t, WetCell*> by_index_;
};

// The cell that has this share of the whole hazard above it.
WetCell& cell_at_rank(Flow& flow, double rank) {
    double total = 0;
    for (const WetCell& wet : flow.cells) total += wet.hazard;
    double above = 0;
    for (WetCell& wet : flow.cells) {
        above += wet.hazard;
        if (above > rank * total) return wet;
    }
    return flow.cells.back();
}

// A blockage spans its flow along the contour: the cells that are no higher than it, and beside one that is.
void block_across(Flow& flow, WetCell& first) {
    const auto is_on_contour = [&](const WetCell& wet) {
        return wet.level <= first.level && std::ranges::any_of(sides, [&](CellIndex side) {
                   const WetCell* const other = flow.beside(wet, side);
                   return other != nullptr && other->level >= first.level;
               });
    };
    first.starved = 1;
    for (std::vector<WetCell*> open = {&first}; !open.empty();) {
        const WetCell& wet = *open.back();
        open.pop_back();
        for (int i = 0; i < 9; ++i) {
            WetCell* const next = flow.beside(wet, {i % 3 - 1, i / 3 - 1});
            if (next == nullptr || next->starved > 0 || !is_on_contour(*next)) continue;
            next->starved = 1;
            open.push_back(next);
        }
    }
}

// Lava at rest goes with the higher lava beside it.
void starve_downstream(Flow& flow) {
    constexpr double trickle = 1e-12;  // m²/s
    for (WetCell& wet : flow.cells) {
        double supply = 0;
        double lost = 0;
        for (const CellIndex side : sides) {
            const WetCell* const other = flow.beside(wet, side);
            if (other == nullptr || other > &wet) continue;
            const double inflow = flow.inflow(wet, side) + trickle;
            supply += inflow;
            lost += inflow * other->starved;
        }
        if (supply > 0) wet.starved = std::max(wet.starved, lost / supply);
    }
}

// Returns the heat that goes with it, in J/m².
double set_lava(HostLayers& layers, const LavaConstants& k, CellIndex cell, float share) {
    const auto at = [&](Layer layer) -> float& { return layers.at(layer, cell); };
    const auto take = [&](Layer layer) {
        const float before = at(layer);
        at(layer) -= share * before;
        const float solid = at(layer_solid);
        const double taken = static_cast<double>(before) - at(layer);
        at(layer_solid) = single(solid + taken);
        at(layer_liquid_carry) += single(taken - (static_cast<double>(at(layer_solid)) - solid));
        return taken;
    };
    const double open = take(layer_liquid);
    const double core = take(layer_core);
    at(layer_contact) *= 1 - share;  // the next lava finds cold rubble, and no levees
    if (core > 0) {
        at(layer_floor) += single(core);
        at(layer_squeeze) = std::min(at(layer_squeeze), 0.0F);
        at(layer_cavity) = std::max(at(layer_core) - at(layer_squeeze), 1e-6F);
    }
    return open * scalar::heat_content(k, at(layer_excess_temperature), at(layer_crystals)) +
           core * scalar::heat_content(k, at(layer_core_excess_temperature), at(layer_core_crystals));
}

void block(World& world, const LavaConstants& k, double rank) {
    HostLayers layers(world.pool);
    Flow flow(world, layers);
    if (flow.cells.empty()) return;
    block_across(flow, cell_at_rank(flow, rank));
    starve_downstream(flow);
    for (const WetCell& wet : flow.cells) {
        if (wet.starved > 0.01)
            world.ledger.heat_frozen_in +=
                world.grid().cell_area() *
                set_lava(layers, k, wet.cell, wet.starved > 0.99 ? 1 : single(wet.starved));
    }
    layers.write_back({layer_liquid, layer_core, layer_solid, layer_liquid_carry, layer_floor, layer_squeeze,
                       layer_cavity, layer_contact});
}

}  // namespace

void Blockages::follow(World& world, const LavaConstants& constants, double expected) {
    exposure_ += expected;
    const std::int64_t number = world.member * draws_of_a_member + count_;
    const double needed = -std::log(1 - random_unit(world.seed, draw_of_time, number));
    if (exposure_ <= needed) return;
    exposure_ -= needed;
    block(world, constants, random_unit(world.seed, draw_of_place, number));
    ++count_;
}

void Blockages::save(const World& world, State& state) const {
    state.memory["lava_blockages"] = {static_cast<double>(count_), exposure_,
                                      static_cast<double>(world.member)};
}

void Blockages::restore(const World& world, const State& state) {
    const std::vector<double>& values = state.recall("lava_blockages", 3, 3);
    count_ = static_cast<std::int64_t>(values[0]);
    // A member that branches from a run has other draws, and the hazard keeps no memory of the wait so far.
    exposure_ = values[2] == static_cast<double>(world.member) ? values[1] : 0;
}

}  // namespace scoria
