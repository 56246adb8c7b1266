#pragma once

#include <array>
#include <vector>

#include "render/camera.hpp"
#include "render/landscape.hpp"
#include "world/world.hpp"

namespace scoria {

inline constexpr int patch_quads = 16;  // along a side, as in shaders/terrain.vert

/// One square of the terrain's mesh, laid out as that shader's instance attributes.
struct Patch {
    float west;     // cells east of the origin
    float north;    // cells south of it
    float spacing;  // cells between vertices; a power of two
    std::array<float, 4>
        strides;  // how many spacings the vertices of the west, east, north and south edges are apart
};

struct PatchView {
    Camera camera;
    double aspect = 1;
    double tolerance = 1e-3;  // rad by which the mesh may miss the surface
    glm::dvec2 origin{0, 0};  // in whole cells from the map's north-west corner
};

/// The leaves of a quadtree that reaches the horizon, split until their error on the screen is within the
/// tolerance. Only those in view are returned, the nearest first.
std::vector<Patch> select_patches(const Landscape& landscape, const World& world, const PatchView& view);

}  // namespace scoria
