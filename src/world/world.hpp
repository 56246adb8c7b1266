#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "world/grid.hpp"
#include "world/ledger.hpp"
#include "world/tile_pool.hpp"
#include "world/vent.hpp"

namespace scoria {

struct Clock {
    std::int64_t tick = 0;  // ticks completed
    double tick_start = 0;  // s
    double time = 0;        // s; a system that sub-steps moves it on within the tick
};

/// Everything that systems act on, and through which they meet.
struct World {
    World(std::shared_ptr<const Raster> heights, std::vector<Vent> sources, const Backend& backend,
          bool with_skin = false)
        : terrain(std::move(heights)), vents(std::move(sources)), pool(terrain, backend, with_skin) {}

    [[nodiscard]] const Grid& grid() const { return terrain->grid; }

    std::shared_ptr<const Raster> terrain;  // the ground before the eruption
    std::vector<Vent> vents;
    TilePool pool;
    Ledger ledger;
    Clock clock;
};

}  // namespace scoria
