#pragma once

#include "world/world.hpp"

namespace scoria {

/// What a shader needs to find the ground under any place: the pool's slot for each tile, and the terrain for
/// where there is none. world/map_access.glsl reads them.
class DeviceMap {
public:
    DeviceMap(const World& world, Device& device);

    /// Each is brought up to date first.
    Buffer* lattice();
    Buffer* terrain();

    /// Cells to a side of one of the terrain's heights. It is over 1 only on a very large map.
    [[nodiscard]] int coarsening() const { return coarsening_; }

private:
    const World& world_;
    int coarsening_;
    std::unique_ptr<Buffer> lattice_;
    std::unique_ptr<Buffer> terrain_;
    std::shared_ptr<const Raster> uploaded_terrain_;
    std::pair<std::uint64_t, std::size_t> uploaded_lattice_{};  // the pool's identity and size
};

}  // namespace scoria
