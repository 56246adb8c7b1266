#include "world/sculpt.hpp"

#include <map>
#include <numbers>

#include "world/sea.hpp"

namespace scoria {
namespace {

using Rises = std::map<TileIndex, TileValues>;

float& rise_at(Rises& rises, CellIndex cell) {
    return rises[TileIndex::of(cell)].at(TileIndex::within(cell));
}

// Calls `visit` with each cell of ground within `reach` of a segment, and with its distance.
template <class Visit>
void for_each_cell_near(const Raster& terrain, Point from, Point to, double reach, const Visit& visit) {
    const Grid& grid = terrain.grid;
    const auto on_map = [&grid](double x, double y) {
        return grid.cell_at({std::clamp(x, grid.west, grid.east()), std::clamp(y, grid.south(), grid.north)});
    };
    const CellIndex first = on_map(std::min(from.x, to.x) - reach, std::max(from.y, to.y) + reach);
    const CellIndex last = on_map(std::max(from.x, to.x) + reach, std::min(from.y, to.y) - reach);
    for (int row = first.row; row <= last.row; ++row) {
        for (int column = first.column; column <= last.column; ++column) {
            const double away = distance_to_segment(grid.centre(column, row), from, to);
            if (away <= reach && terrain.has_data(column, row)) visit(CellIndex{column, row}, away);
        }
    }
}

void raise_bedrock(TilePool& pool, const Rises& rises) {
    for (const auto& [tile, rise] : rises) {
        const int slot = pool.acquire(tile);
        TileValues bedrock = pool.read(slot, layer_bedrock);
        for (int i = 0; i < tile_cells; ++i) bedrock[i] += rise[i];
        pool.write(slot, layer_bedrock, bedrock);
    }
}

std::shared_ptr<const Raster> inclined(const Raster& terrain, const Incline& incline) {
    constexpr float lowest_land = 0.01F;  // m
    const Grid& grid = terrain.grid;
    const Point middle = between({grid.west, grid.north}, {grid.east(), grid.south()}, 0.5);
    Raster tipped = sample(grid, [&](Point at) {
        return -std::tan(incline.angle) * ((at.x - middle.x) * std::sin(incline.direction) +
                                           (at.y - middle.y) * std::cos(incline.direction));
    });
    const std::vector<bool> sea = flat_sea(terrain);
    const bool has_sea = std::find(sea.begin(), sea.end(), true) != sea.end();
    for (std::size_t i = 0; i < sea.size(); ++i) {
        const float height = terrain.values[i] + tipped.values[i];
        tipped.values[i] = sea[i] ? 0 : has_sea ? std::max(height, lowest_land) : height;
    }
    return std::make_shared<const Raster>(std::move(tipped));
}

}  // namespace

void sculpt(World& world, const Incline& incline) {
    world.move_ground(inclined(*world.terrain, incline));
    world.inclines.push_back(incline);
}

void sculpt(World& world, const OldFlow& flow) {
    constexpr float at_once = 1e-9F;  // an arrival of 0 means never
    Rises depths;
    const Grid& grid = world.grid();
    for (int row = 0; row < grid.rows; ++row) {
        for (int column = 0; column < grid.columns; ++column) {
            if (const float depth = flow.thickness.at(column, row);
                depth > 0 && world.terrain->has_data(column, row))
                rise_at(depths, {column, row}) = depth;
        }
    }
    for (auto& [tile, depth] : depths) {
        const int slot = world.pool.acquire(tile);
        TileValues arrival{};
        for (int i = 0; i < tile_cells && !flow.liquid; ++i) {
            arrival[i] = depth[i] > footprint_thickness ? at_once : 0;
            world.ledger.placed += depth[i] * grid.cell_area();
        }
        world.pool.write(slot, layer_arrival, arrival);
        if (!flow.liquid) world.pool.write(slot, layer_solid, depth);
        for (float& value : depth) value = -value;
    }
    if (flow.in_terrain) raise_bedrock(world.pool, depths);
}

void sculpt(World& world, const Mound& mound) {
    const double radius = std::max(mound.radius, world.grid().cell_size);
    Rises rises;
    for_each_cell_near(*world.terrain, mound.centre, mound.centre, radius, [&](CellIndex cell, double away) {
        rise_at(rises, cell) =
            static_cast<float>(mound.height * (1 + std::cos(std::numbers::pi * away / radius)) / 2);
    });
    raise_bedrock(world.pool, rises);
}

std::vector<std::uint32_t> cells_under(const Wall& wall, const Raster& terrain) {
    // Lava crosses only faces, so cells that meet at their corners are tight.
    const double reach = std::max(wall.width / 2, 0.501 * terrain.grid.cell_size);
    std::vector<std::uint32_t> cells;
    for (std::size_t i = 1; i < wall.path.size(); ++i) {
        for_each_cell_near(terrain, wall.path[i - 1], wall.path[i], reach, [&](CellIndex cell, double) {
            cells.push_back(terrain.grid.index(cell.column, cell.row));
        });
    }
    std::sort(cells.begin(), cells.end());
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    return cells;
}

void sculpt(World& world, const Wall& wall) {
    const float height = static_cast<float>(wall.height);
    const int columns = world.grid().columns;
    Rises rises;
    for (const std::uint32_t index : cells_under(wall, *world.terrain)) {
        const CellIndex cell{static_cast<int>(index) % columns, static_cast<int>(index) / columns};
        float& rise = rise_at(rises, cell) = height;
        if (!wall.is_barrier) continue;
        float& built = world.barrier_heights[index];
        rise = std::max(height - built, 0.0F);
        built = std::max(built, height);
    }
    raise_bedrock(world.pool, rises);
}

}  // namespace scoria
