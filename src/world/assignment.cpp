#include "world/assignment.hpp"

#include "core/error.hpp"
#include "world/layer_rasters.hpp"

namespace scoria {
namespace {

struct LayerRange {
    Layer layer;
    double least;
    double most;
};

constexpr double deepest_lava = 1000;  // m

constexpr std::array layer_ranges = std::to_array<LayerRange>({
    {layer_bedrock, -12000, 30000},
    {layer_solid, 0, deepest_lava},
    {layer_liquid, 0, deepest_lava},
    {layer_excess_temperature, zero_celsius - temperature_origin, 1600 + zero_celsius - temperature_origin},
    {layer_crystals, 0, 1},
    {layer_crust, 0, 1},
    {layer_clinker, 0, 1},
    {layer_age, 0, century},
    {layer_casing, 0, century},
    {layer_contact, 0, century},
    {layer_arrival, 0, century},
});

// A roof and the floor under its tube are thinned alike.
void thin_floor(TilePool& pool, int slot, const TileValues& solid, const TileValues& new_solid) {
    TileValues floor = pool.read(slot, layer_floor);
    for (int i = 0; i < tile_cells; ++i) floor[i] *= new_solid[i] < solid[i] ? new_solid[i] / solid[i] : 1;
    pool.write(slot, layer_floor, floor);
}

void note_arrivals(World& world, int slot) {
    const float now = std::max(single(world.clock.time), 1e-9F);  // an arrival of 0 means never
    const TileValues liquid = world.pool.read(slot, layer_liquid);
    const TileValues solid = world.pool.read(slot, layer_solid);
    TileValues arrival = world.pool.read(slot, layer_arrival);
    for (int i = 0; i < tile_cells; ++i) {
        if (arrival[i] == 0 && liquid[i] + solid[i] > footprint_thickness) arrival[i] = now;
    }
    world.pool.write(slot, layer_arrival, arrival);
}

}  // namespace

std::vector<std::string> assignable_layers() {
    std::vector<std::string> names;
    names.reserve(layer_ranges.size());
    for (const LayerRange& range : layer_ranges) names.emplace_back(layer_table.at(range.layer).name);
    return names;
}

LayerAssigned assignment_of(const World& world, std::string_view name, const Raster& wanted) {
    const std::vector<std::string> names = assignable_layers();
    const LayerRange& range = layer_ranges.at(std::ranges::find(names, name) - names.begin());
    const Raster present = layer_raster(world, range.layer);
    const Grid& grid = world.grid();
    LayerAssigned assignment{range.layer, {}};
    for (std::size_t index = 0; index < grid.size(); ++index) {
        const CellIndex cell = grid.cell_of(index);
        const float value = wanted.values[index];
        if (!world.terrain->has_data(cell.column, cell.row) || value == present.values[index]) continue;
        if (!(value >= range.least && value <= range.most))
            throw InputError("{} cannot be {:g}, as at row {} and column {}; it must be from {:g} to {:g}",
                             name, value, cell.row, cell.column, range.least, range.most);
        const auto [tile, is_new] = assignment.tiles.try_emplace(TileIndex::of(cell));
        if (is_new) tile->second.fill(no_data);
        tile->second.at(TileIndex::within(cell)) = value;
    }
    return assignment;
}

void assign_layer(World& world, LayerAssigned assignment) {
    const Layer layer = assignment.layer;
    for (auto& [tile, values] : assignment.tiles) {
        const TileValues present = world.pool.read(world.pool.acquire(tile), layer);
        for (int i = 0; i < tile_cells; ++i) values[i] = std::isnan(values[i]) ? present[i] : values[i];
    }
    world.announce(assignment);
    for (const auto& [tile, values] : assignment.tiles) {
        const int slot = world.pool.slot_of(tile);
        const TileValues present = world.pool.read(slot, layer);
        world.pool.write(slot, layer, values);
        if (layer != layer_liquid && layer != layer_solid) continue;
        for (int i = 0; i < tile_cells; ++i)
            world.ledger.placed += (1.0 * values[i] - present[i]) * world.grid().cell_area();
        if (layer == layer_solid) thin_floor(world.pool, slot, present, values);
        note_arrivals(world, slot);
    }
    assignment.is_done = true;
    world.announce(assignment);
}

}  // namespace scoria
