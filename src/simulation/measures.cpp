#include "simulation/measures.hpp"

#include <algorithm>
#include <numeric>

#include "core/constants.hpp"
#include "simulation/fields.hpp"
#include "world/particles/columns.hpp"
#include "world/sea.hpp"

namespace scoria {

namespace {

double layer_volume(const World& world, Layer layer) {
    const std::vector<float> values = world.pool_with(layer)->read_all(layer);
    return std::accumulate(values.begin(), values.end(), 0.0) * world.grid().cell_area();
}

void add_water(const World& world, Measures& measures) {
    const Ledger& ledger = world.ledger;
    measures.washed_away = ledger.washed_away;
    if (world.sea_level) {
        const Raster surface = surface_raster(world);
        for (std::size_t i = 0; i < surface.values.size(); ++i) {
            if (world.terrain->values[i] < *world.sea_level && surface.values[i] >= *world.sea_level &&
                !std::ranges::binary_search(world.hollows, i))
                measures.new_land += world.grid().cell_area();
        }
    }
    if (!world.rivers) return;
    const auto volume_of = [&world](Layer layer) { return layer_volume(world, layer); };
    measures.water = volume_of(layer_water);
    measures.sediment = volume_of(layer_silt) + volume_of(layer_suspended);
    const double water =
        measures.water + volume_of(layer_water_carry) + ledger.water_gone + ledger.water_boiled;
    if (ledger.water_supplied > 0) measures.water_balance_error = std::abs(water / ledger.water_supplied - 1);
    const double found = measures.sediment + volume_of(layer_silt_carry) + ledger.sediment_left_domain;
    const double cut = volume_of(layer_cut);
    const double moved = std::max({found, std::abs(cut), std::abs(ledger.ground_brushed)});
    if (moved > 0) measures.sediment_balance_error = std::abs(found - cut - ledger.ground_brushed) / moved;
}

void add_tephra(const World& world, Measures& measures) {
    if (!world.pool.holds(LayerGroup::deposit)) return;
    const auto volume_of = [&world](Layer layer) { return layer_volume(world, layer); };
    measures.tephra = (1 - world.porosity) *
                      (volume_of(layer_scoria) + volume_of(layer_spatter) + volume_of(layer_tephra_carry));
    measures.eroded = volume_of(layer_dug);
    measures.left_domain += world.ledger.tephra_left_domain;
    for (const Parcel& parcel : world.parcels.read()) measures.airborne += parcel.volume;
    for (const Conduit& conduit : world.conduits) measures.airborne += conduit.waiting;
    measures.airborne = std::max(measures.airborne, 0.0);  // rounding may leave a throat in debt
}

}  // namespace

Measures measure(const World& world) {
    const std::vector<float> liquid = tile_liquids(world);
    const std::vector<float> solid = world.pool.read_all(layer_solid);
    const std::vector<float> particles = in_pool_order(world.pool, particle_columns(world).depth);
    const Grid& grid = world.grid();
    const Ledger& ledger = world.ledger;
    const Point origin = world.vents.empty() ? Point{} : world.vents.front().middle();
    Measures measures{.time = world.clock.time, .erupted = ledger.erupted, .left_domain = ledger.left_domain};
    std::size_t index = 0;
    for (const TileIndex tile : world.pool.tiles()) {
        for (int i = 0; i < tile_cells; ++i, ++index) {
            const float thickness = liquid[index] + solid[index] + particles[index];
            if (thickness == 0) continue;
            measures.liquid += liquid[index] * grid.cell_area();
            measures.solid += solid[index] * grid.cell_area();
            measures.max_thickness = std::max<double>(measures.max_thickness, thickness);
            if (thickness <= footprint_thickness) continue;
            measures.area += grid.cell_area();
            if (world.vents.empty()) continue;
            const CellIndex cell = tile.cell(i);
            const Point place = grid.centre(cell.column, cell.row);
            const bool may_be_farther =
                std::abs(place.x - origin.x) + std::abs(place.y - origin.y) > measures.runout;
            if (may_be_farther) measures.runout = std::max(measures.runout, distance(origin, place));
        }
    }
    measures.liquid += particle_volume(world);
    add_tephra(world, measures);
    add_water(world, measures);
    for (const Body& body : world.bodies.read())
        measures.blocks += body.kind == shader::body_rock ? volume_of(body) : 0;
    measures.left_domain += ledger.blocks_left_domain;
    const double supplied = ledger.erupted + ledger.placed + measures.eroded;
    const double found = measures.liquid + measures.solid + measures.left_domain + measures.tephra +
                         measures.airborne + measures.blocks + measures.washed_away;
    if (supplied > 0) measures.balance_error = std::abs(supplied - found) / supplied;
    return measures;
}

double arrival_at_sea(const World& world) {
    if (!world.sea_level) return infinity;
    const std::vector<bool> sea = open_sea(*world.terrain, *world.sea_level);
    const Raster arrival = arrival_raster(world);
    double first = infinity;
    for (std::size_t i = 0; i < sea.size(); ++i) {
        if (sea[i]) first = std::fmin(first, arrival.values[i]);
    }
    return first;
}

double heat_balance_error(const Simulation& simulation) {
    const Ledger& ledger = simulation.world().ledger;
    const double lost = ledger.heat_to_air + ledger.heat_to_ground + ledger.heat_to_water;
    const double found =
        simulation.lava().liquid_heat() + ledger.heat_frozen_in + ledger.heat_left_domain + lost;
    // With no loss booked, it is a share of what 100 K of cooling would take.
    const Magma& magma = simulation.world().magma;
    const double scale =
        lost > 0 ? lost : 100 * magma.density * magma.heat_capacity * (ledger.erupted + ledger.placed);
    return scale > 0 ? std::abs(ledger.heat_supplied - found) / scale : 0;
}

}  // namespace scoria
