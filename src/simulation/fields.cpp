#include "simulation/fields.hpp"

#include <utility>

#include "core/constants.hpp"
#include "world/particles/columns.hpp"

namespace scoria {
namespace {

// Sets each cell of `raster` that has a tile to `value(index into the pool's layers, old value)`.
template <class Value>
Raster painted(const World& world, Raster raster, const Value& value, const TilePool* pool = nullptr) {
    std::size_t index = 0;
    for (const TileIndex tile : (pool != nullptr ? *pool : world.pool).tiles()) {
        for (int i = 0; i < tile_cells; ++i, ++index) {
            const CellIndex cell = tile.cell(i);
            if (!world.terrain->has_data(cell.column, cell.row)) continue;
            float& target = raster.at(cell.column, cell.row);
            target = value(index, target);
        }
    }
    return raster;
}

// The sum of layers, for the tiles in use.
std::vector<float> summed(const World& world, std::initializer_list<Layer> layers) {
    std::vector<float> sum(world.pool.tiles().size() * tile_cells);
    for (const Layer layer : layers)
        std::ranges::transform(sum, world.pool.read_all(layer), sum.begin(), std::plus());
    return sum;
}

}  // namespace

std::vector<float> tile_liquids(const World& world) {
    return summed(world, {layer_liquid, layer_core});
}

Raster layer_raster(const World& world, Layer layer) {
    const TilePool* const pool = world.pool_with(layer);
    if (pool == nullptr) return {world.grid(), 0};
    const std::vector<float> values = pool->read_all(layer);
    return painted(
        world, Raster(world.grid(), 0), [&](std::size_t i, float) { return values[i]; }, pool);
}

Raster water_raster(const World& world) {
    Raster depth = layer_raster(world, layer_water);
    if (!world.sea_level) return depth;
    const Raster surface = surface_raster(world);
    for (std::size_t i = 0; i < depth.values.size(); ++i) {
        if (!std::ranges::binary_search(world.hollows, i))
            depth.values[i] = std::fmax(depth.values[i], single(*world.sea_level - surface.values[i]));
    }
    return depth;
}

Raster erosion_raster(const World& world) {
    Raster lowered = layer_raster(world, layer_cut);
    std::ranges::transform(lowered.values, layer_raster(world, layer_silt).values, lowered.values.begin(),
                           std::minus());
    return lowered;
}

Raster thickness_raster(const World& world) {
    const std::vector<float> lava = summed(world, {layer_liquid, layer_core, layer_solid});
    const std::vector<float> particles = in_pool_order(world.pool, particle_columns(world).depth);
    return painted(world, Raster(world.grid(), 0),
                   [&](std::size_t i, float) { return lava[i] + particles[i]; });
}

Raster tube_raster(const World& world) {
    const std::vector<float> cavity = world.pool.read_all(layer_cavity);
    const std::vector<float> width = world.pool.read_all(layer_tube_width);
    return painted(world, Raster(world.grid(), 0),
                   [&](std::size_t i, float) { return cavity[i] > 0 ? cavity[i] / width[i] : 0; });
}

Raster void_raster(const World& world) {
    const std::vector<float> squeeze = world.pool.read_all(layer_squeeze);
    const std::vector<float> width = world.pool.read_all(layer_tube_width);
    return painted(world, Raster(world.grid(), 0),
                   [&](std::size_t i, float) { return squeeze[i] < 0 ? -squeeze[i] / width[i] : 0; });
}

Raster roof_raster(const World& world) {
    const std::vector<float> cavity = world.pool.read_all(layer_cavity);
    const std::vector<float> solid = world.pool.read_all(layer_solid);
    const std::vector<float> floor = world.pool.read_all(layer_floor);
    return painted(world, Raster(world.grid(), 0), [&](std::size_t i, float) {
        return cavity[i] > 0 ? std::max(solid[i] - floor[i], 0.0F) : 0;
    });
}

Raster tephra_raster(const World& world) {
    if (!world.pool.holds(LayerGroup::deposit)) return {world.grid(), 0};
    const std::vector<float> loose = world.pool.read_all(layer_scoria);
    const std::vector<float> welded = world.pool.read_all(layer_spatter);
    return painted(world, Raster(world.grid(), 0),
                   [&](std::size_t i, float) { return loose[i] + welded[i]; });
}

Raster surface_raster(const World& world) {
    const std::vector<float> bedrock = world.pool.read_all(layer_bedrock);
    const std::vector<float> lava = summed(world, {layer_liquid, layer_cavity, layer_solid});
    Raster ground = *world.terrain;
    if (world.rivers) {
        const std::vector<float> bed = world.rivers->read_all(layer_bed);
        ground = painted(
            world, std::move(ground), [&](std::size_t i, float datum) { return datum + bed[i]; },
            world.rivers.get());
    }
    const std::vector<float> particles = in_pool_order(world.pool, particle_columns(world).depth);
    return painted(world, std::move(ground),
                   [&](std::size_t i, float) { return bedrock[i] + lava[i] + particles[i]; });
}

Raster arrival_raster(const World& world) {
    const std::vector<float> arrival = world.pool.read_all(layer_arrival);
    return painted(world, Raster(world.grid(), no_data),
                   [&](std::size_t i, float never) { return arrival[i] > 0 ? arrival[i] : never; });
}

Raster temperature_raster(const World& world) {
    const std::vector<float> liquid = world.pool.read_all(layer_liquid);
    const std::vector<float> warmth = world.pool.read_all(layer_warmth);
    const std::vector<float> core = world.pool.read_all(layer_core);
    const std::vector<float> core_warmth = world.pool.read_all(layer_core_warmth);
    const ParticleColumns columns = particle_columns(world);
    const std::vector<float> particles = in_pool_order(world.pool, columns.depth);
    const std::vector<float> heat = in_pool_order(world.pool, columns.heat);
    return painted(world, Raster(world.grid(), no_data), [&](std::size_t i, float none) {
        if (particles[i] > liquid[i] + core[i]) return single(heat[i] / particles[i] - zero_celsius);
        if (liquid[i] + core[i] == 0) return none;
        return static_cast<float>((liquid[i] > core[i] ? warmth[i] : core_warmth[i]) +
                                  (warmth_origin - zero_celsius));
    });
}

std::vector<float> tile_speeds(const World& world) {
    const std::vector<float> flux_x = world.pool.read_all(layer_flux_x);
    const std::vector<float> flux_y = world.pool.read_all(layer_flux_y);
    std::vector<float> speeds = world.pool.read_all(layer_liquid);
    for (std::size_t i = 0; i < speeds.size(); ++i) {
        const float depth = std::exchange(speeds[i], 0.0F);
        if (depth <= footprint_thickness) continue;
        const CellIndex cell = world.pool.tiles()[i / tile_cells].cell(static_cast<int>(i % tile_cells));
        const auto beyond = [&](const std::vector<float>& flux, CellIndex next) {
            const std::size_t slot = world.pool.slot_of(TileIndex::of(next));
            return slot == TilePool::wall_slot ? 0 : flux[(slot - 1) * tile_cells + TileIndex::within(next)];
        };
        speeds[i] = std::hypot(flux_x[i] + beyond(flux_x, {cell.column + 1, cell.row}),
                               flux_y[i] + beyond(flux_y, {cell.column, cell.row + 1})) /
                    (2 * depth);
    }
    return speeds;
}

Raster speed_raster(const World& world) {
    const std::vector<float> speeds = tile_speeds(world);
    return painted(world, Raster(world.grid(), 0), [&](std::size_t i, float) { return speeds[i]; });
}

}  // namespace scoria
