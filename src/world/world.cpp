#include "world/world.hpp"

#include <algorithm>

#include "core/constants.hpp"
#include "world/sea.hpp"

namespace scoria {
namespace {

void find_hollows(World& world) {
    if (!world.sea_level) return;
    world.hollows = inland_hollows(*world.terrain, *world.sea_level);
    world.pool.mark_hollows(world.hollows);
    if (world.rivers) world.rivers->mark_hollows(world.hollows);
}

}  // namespace

void World::move_ground(std::shared_ptr<const Raster> heights) {
    terrain = std::move(heights);
    pool.move_ground(terrain);
    if (rivers) rivers->move_ground(terrain);
    find_hollows(*this);
}

void World::set_sea(double level, const Backend& backend) {
    sea_level = level;
    pool.hold(LayerGroup::shore, backend);
    find_hollows(*this);
}

double World::sea_level_at(CellIndex cell) const {
    const bool in_a_hollow = grid().contains(cell.column, cell.row) &&
                             std::ranges::binary_search(hollows, grid().index(cell.column, cell.row));
    return in_a_hollow ? no_sea : sea_level.value_or(no_sea);
}

}  // namespace scoria
