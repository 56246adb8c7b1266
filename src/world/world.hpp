#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "world/body_pool.hpp"
#include "world/conduit.hpp"
#include "world/grid.hpp"
#include "world/ledger.hpp"
#include "world/magma.hpp"
#include "world/parcel_pool.hpp"
#include "world/particles/particle_pool.hpp"
#include "world/tile_pool.hpp"
#include "world/vent.hpp"
#include "world/wind.hpp"

namespace scoria {

/// Tips the whole map about its middle, on top of the slope that it has. The sea stays level.
struct Incline {
    double angle = 0;
    double direction = 0;  // compass bearing of the side that falls
};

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

    /// The pool that holds a layer, or null if none does.
    [[nodiscard]] const TilePool* pool_with(Layer layer) const {
        const LayerGroup group = layer_table.at(layer).group;
        return is_of_rivers(group) ? rivers.get() : pool.holds(group) ? &pool : nullptr;
    }

    /// Takes another terrain on the same grid, and moves the tiles' ground by the difference.
    void move_ground(std::shared_ptr<const Raster> heights);
    void set_sea(double level, const Backend& backend);
    /// The height of the sea's surface, or no_sea where the sea does not reach.
    [[nodiscard]] double sea_level_at(CellIndex cell) const;
    [[nodiscard]] double sea_level_at(Point place) const { return sea_level_at(grid().cell_at(place)); }

    std::shared_ptr<const Raster> terrain;  // the ground before the eruption, with any incline since
    std::vector<Vent> vents;
    TilePool pool;
    Ledger ledger;
    Clock clock;

    std::vector<Conduit> conduits;  // for the first so many vents
    std::vector<Incline> inclines;  // that the terrain has had
    ParcelPool parcels;
    WindSettings wind;
    Magma magma;
    double porosity = 0;  // the share of the tephra's thickness that is voids between clasts
    BodyPool bodies;
    std::optional<double> sea_level;     // ground under it is sea, except in the hollows
    std::vector<std::uint32_t> hollows;  // cells under that level which the sea does not reach, in order
    std::map<std::uint32_t, float> barrier_heights;  // of what has been built, by cell
    std::unique_ptr<TilePool> rivers;                // the water's layers, once it is asked for
    ParticlePool<LavaParticle> particles;
    ParticlePool<SphParticle> sph;
};

}  // namespace scoria
