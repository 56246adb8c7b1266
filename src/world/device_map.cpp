#include "world/device_map.hpp"

#include <utility>

#include "compute/device.hpp"

namespace scoria {
namespace {

constexpr double most_terrain_heights = 4e6;

}  // namespace

DeviceMap::DeviceMap(const World& world, Device& device)
    : world_(world),
      coarsening_(static_cast<int>(
          std::ceil(std::sqrt(static_cast<double>(world.grid().size()) / most_terrain_heights)))),
      lattice_(device.make_buffer()),
      terrain_(device.make_buffer()) {}

Buffer* DeviceMap::lattice() {
    const std::pair lattice(world_.pool.identity(), world_.pool.tiles().size());
    if (std::exchange(uploaded_lattice_, lattice) != lattice) lattice_->assign(world_.pool.lattice());
    return lattice_.get();
}

// No-data is as low as the lowest ground, so that things fall into it.
Buffer* DeviceMap::terrain() {
    if (std::exchange(uploaded_terrain_, world_.terrain) == world_.terrain) return terrain_.get();
    const Raster& terrain = *world_.terrain;
    const int step = coarsening_;
    float lowest = std::numeric_limits<float>::max();
    for (const float height : terrain.values) lowest = std::fmin(lowest, height);
    std::vector<float> heights;
    for (int row = 0; row < terrain.grid.rows; row += step) {
        for (int column = 0; column < terrain.grid.columns; column += step) {
            const float height = terrain.at(std::min(column + step / 2, terrain.grid.columns - 1),
                                            std::min(row + step / 2, terrain.grid.rows - 1));
            heights.push_back(std::isnan(height) ? lowest : height);
        }
    }
    terrain_->assign<float>(heights);
    return terrain_.get();
}

}  // namespace scoria
