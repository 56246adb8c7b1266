// What LavaSystem does to the layers on the host.

#include <algorithm>

#include "core/units.hpp"
#include "systems/lava/lava_laws.hpp"
#include "systems/lava/lava_system.hpp"

namespace scoria {

void LavaSystem::mix_in_fresh_lava(int slot, const TileValues& added) {
    const TileValues liquid = world_.pool.read(slot, layer_liquid);
    const auto mix = [&](Layer layer, float fresh) {
        TileValues values = world_.pool.read(slot, layer);
        for (int i = 0; i < tile_cells; ++i) {
            if (added[i] > 0) values[i] += (fresh - values[i]) * (added[i] / (liquid[i] + added[i]));
        }
        world_.pool.write(slot, layer, values);
    };
    mix(layer_excess_temperature, constants_.vent_excess_temperature);
    mix(layer_crystals, constants_.vent_crystals);
    mix(layer_crust, 0);
    mix(layer_age, 0);
    mix(layer_casing, 0);
}

void LavaSystem::follow(const LayerAssigned& assigned) {
    catch_up();
    world_.ledger.heat_supplied += assigned.is_done ? liquid_heat() : -liquid_heat();
    if (assigned.is_done) return control_.restart();
    if (assigned.layer != layer_liquid) return;
    for (auto [tile, added] : assigned.tiles) {
        const int slot = world_.pool.slot_of(tile);
        std::ranges::transform(added, world_.pool.read(slot, layer_liquid), added.begin(), std::minus());
        mix_in_fresh_lava(slot, added);
        control_.wake_around(tile);
    }
}

void LavaSystem::place(const Raster& thickness) {
    catch_up();
    const Grid& grid = world_.grid();
    const TileIndex last = TileIndex::of({grid.columns - 1, grid.rows - 1});
    const float now = std::max(static_cast<float>(world_.clock.time), 1e-9F);  // an arrival of 0 means never
    const auto depth_at = [&](CellIndex cell) {
        const bool given =
            world_.terrain->has_data(cell.column, cell.row) && thickness.has_data(cell.column, cell.row);
        return given ? std::max(thickness.at(cell.column, cell.row), 0.0F) : 0.0F;
    };
    for (int index = 0; index < (last.row + 1) * (last.column + 1); ++index) {
        const TileIndex tile{index / (last.column + 1), index % (last.column + 1)};
        TileValues added{};
        for (int i = 0; i < tile_cells; ++i) added[i] = depth_at(tile.cell(i));
        if (std::ranges::max(added) <= 0) continue;

        const int slot = world_.pool.acquire(tile);
        TileValues liquid = world_.pool.read(slot, layer_liquid);
        mix_in_fresh_lava(slot, added);
        TileValues arrival = world_.pool.read(slot, layer_arrival);
        const TileValues solid = world_.pool.read(slot, layer_solid);
        double volume = 0;
        for (int i = 0; i < tile_cells; ++i) {
            liquid[i] += added[i];
            if (arrival[i] == 0 && added[i] > 0 && liquid[i] + solid[i] > footprint_thickness)
                arrival[i] = now;
            volume += added[i] * grid.cell_area();
        }
        world_.pool.write(slot, layer_liquid, liquid);
        world_.pool.write(slot, layer_arrival, arrival);
        world_.ledger.placed += volume;
        world_.ledger.heat_supplied += volume * fresh_lava(constants_).heat;
        control_.wake_around(tile);
    }
    control_.restart();
}

double LavaSystem::liquid_heat() const {
    const auto heat_of = [this](Layer depth_layer, Layer excess_temperature_layer, Layer crystals_layer) {
        const std::vector<float> depth = world_.pool.read_all(depth_layer);
        const std::vector<float> excess_temperature = world_.pool.read_all(excess_temperature_layer);
        const std::vector<float> crystals = world_.pool.read_all(crystals_layer);
        double heat = 0;
        for (std::size_t i = 0; i < depth.size(); ++i)
            heat += static_cast<double>(depth[i]) *
                    scalar::heat_content(constants_, excess_temperature[i], crystals[i]);
        return heat * world_.grid().cell_area();
    };
    return heat_of(layer_liquid, layer_excess_temperature, layer_crystals) +
           heat_of(layer_core, layer_core_excess_temperature, layer_core_crystals);
}

double LavaSystem::heat_balance_error() const {
    const Ledger& ledger = world_.ledger;
    const double lost = ledger.heat_to_air + ledger.heat_to_ground + ledger.heat_to_water;
    const double found = liquid_heat() + ledger.heat_frozen_in + ledger.heat_left_domain + lost;
    // With no loss booked, it is a share of what 100 K of cooling would take.
    const Magma& magma = world_.magma;
    const double scale =
        lost > 0 ? lost : 100 * magma.density * magma.heat_capacity * (ledger.erupted + ledger.placed);
    return scale > 0 ? std::abs(ledger.heat_supplied - found) / scale : 0;
}

}  // namespace scoria
