#include "world/layer_rasters.hpp"

#include <numeric>
#include <utility>

#include "world/particles/columns.hpp"

namespace scoria {
namespace {

// Where the land has no tile, only rivers have changed it.
Raster untouched_ground(const World& world) {
    if (!world.rivers) return *world.terrain;
    const std::vector<float> bed = world.rivers->read_all(layer_bed);
    return painted(world, *world.rivers, *world.terrain,
                   [&](std::size_t i, float datum) { return datum + bed[i]; });
}

}  // namespace

std::vector<float> summed_layers(const World& world, std::initializer_list<Layer> layers) {
    std::vector<float> sum(world.pool.tiles().size() * tile_cells);
    for (const Layer layer : layers)
        std::ranges::transform(sum, world.pool.read_all(layer), sum.begin(), std::plus());
    return sum;
}

std::vector<float> tile_liquids(const World& world) {
    return summed_layers(world, {layer_liquid, layer_core});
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

Raster layer_raster(const World& world, Layer layer) {
    const TilePool* const pool = world.pool_with(layer);
    if (pool == nullptr) return {world.grid(), 0};
    const std::vector<float> values = pool->read_all(layer);
    Raster elsewhere = layer == layer_bedrock ? untouched_ground(world)
                       : layer == layer_datum ? *world.terrain
                                              : Raster(world.grid(), 0);
    return painted(world, *pool, std::move(elsewhere), [&](std::size_t i, float) { return values[i]; });
}

Raster surface_heights(const World& world) {
    const std::vector<float> bedrock = world.pool.read_all(layer_bedrock);
    const std::vector<float> lava = summed_layers(world, {layer_liquid, layer_cavity, layer_solid});
    const std::vector<float> particles = in_pool_order(world.pool, particle_columns(world).depth);
    return painted(world, world.pool, untouched_ground(world),
                   [&](std::size_t i, float) { return bedrock[i] + lava[i] + particles[i]; });
}

double layer_volume(const World& world, Layer layer) {
    const std::vector<float> values = world.pool_with(layer)->read_all(layer);
    return std::accumulate(values.begin(), values.end(), 0.0) * world.grid().cell_area();
}

}  // namespace scoria
