#pragma once

#include <vector>

#include "world/world.hpp"

namespace scoria {

/// Raises the bedrock in a smooth mound, or digs a hollow if `height` is negative.
struct Mound {
    Point centre;
    double radius = 0;  // m; at least a cell is changed
    double height = 0;
};

/// A flat-topped wall of bedrock. It holds lava even where it is diagonal or thinner than a cell, since it
/// takes every cell that its line touches.
struct Wall {
    std::vector<Point> path;
    double width = 0;
    double height = 0;        // above the ground under it
    bool is_barrier = false;  // where barriers meet the highest counts, while other walls add up
    std::optional<double> barrier_start{};  // if it is a scenario's barrier: when that says it is built
};

/// A flow that was mapped before time zero.
struct OldFlow {
    Raster thickness;
    bool liquid = false;
    bool in_terrain = false;  // which is then its top, and not its bed
};

/// Sinks the bed under it if it is in the terrain, and lays it if it is solid. Liquid is the lava system's.
void sculpt(World& world, const OldFlow& flow);

/// Replaces `world.terrain` with one that is tipped, and moves the tiles' ground likewise.
void sculpt(World& world, const Incline& incline);

/// Both change the pool's tiles, and leave `world.terrain` as it was before the eruption. What lies off the
/// map is ignored. Lava on the ground goes up and down with it.
void sculpt(World& world, const Mound& mound);
void sculpt(World& world, const Wall& wall);

/// The indices of the cells that a wall takes, in order.
std::vector<std::uint32_t> cells_under(const Wall& wall, const Raster& terrain);

}  // namespace scoria
