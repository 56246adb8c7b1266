#pragma once

#include "world/particles/cell_sums.hpp"
#include "world/world.hpp"

namespace scoria {

/// The live particles of both models, as lava on the grid.
struct ParticleColumns {
    CellSums depth;  // m
    CellSums heat;   // that times its temperature in kelvin
};

/// Each particle is shared among the cells under it. Fast ones in flight are left out.
ParticleColumns particle_columns(const World& world);

/// For the pool's tiles, one after the other. note_arrivals() has given it all that particles are on.
std::vector<float> in_pool_order(const TilePool& pool, const CellSums& sums);

/// In m³, with those in flight.
double particle_volume(const World& world);

/// One for each pool that has been so full that it held a vent back.
std::vector<std::string> full_pool_warnings(const World& world);

/// Gives the present time to the cells that particles, with the lava under them, have just covered.
void note_arrivals(World& world);

/// Calls `add(cell, share)` for the cells with data within `reach` of a place. The shares fall with distance
/// and sum to one. Returns false if there is no data under the place itself.
template <class Add>
bool share_among_cells(const Raster& terrain, Point place, double reach, const Add& add) {
    const Grid& grid = terrain.grid;
    if (!grid.contains(place)) return false;
    const CellIndex own = grid.cell_at(place);
    if (!terrain.has_data(own.column, own.row)) return false;
    const double cells = std::max(reach / grid.cell_size, 1.0);
    const double x = (place.x - grid.west) / grid.cell_size - 0.5;
    const double y = (grid.north - place.y) / grid.cell_size - 0.5;
    const auto each_cell = [&](const auto& take) {
        for (int row = static_cast<int>(std::ceil(y - cells)); row < y + cells; ++row) {
            for (int column = static_cast<int>(std::ceil(x - cells)); column < x + cells; ++column) {
                if (terrain.has_data(column, row))
                    take(CellIndex{column, row},
                         (cells - std::abs(column - x)) * (cells - std::abs(row - y)));
            }
        }
    };
    double total = 0;
    each_cell([&](CellIndex, double weight) { total += weight; });
    each_cell([&](CellIndex cell, double weight) { add(cell, weight / total); });
    return true;
}

}  // namespace scoria
