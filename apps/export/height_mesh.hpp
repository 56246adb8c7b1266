#pragma once

#include <functional>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <optional>

#include "world/grid.hpp"

namespace scoria {

/// Places are metres east, north and up.
struct Mesh {
    std::vector<glm::vec3> places;
    std::vector<glm::vec3> normals;
    std::vector<glm::vec2> spots;        // on its textures, from the north-west corner
    std::vector<std::uint32_t> corners;  // of triangles, anticlockwise from above
};

/// The columns and rows of a grid at whose middles a mesh has its points. Meshes on one lattice meet without
/// a crack.
struct Lattice {
    std::vector<int> columns;
    std::vector<int> rows;
};

/// The first and the last cell of a box.
struct CellBox {
    CellIndex first;
    CellIndex last;
};

/// It takes every line through `fine`, and beyond that enough for the shape of the land. Only of a huge box
/// does it leave lines out.
Lattice lattice_of(const Grid& grid, std::optional<CellBox> fine);

/// Of heights between cells' middles. It is straight up beside no-data.
glm::vec3 normal_of(const Raster& heights, Point place);

/// The unit tangent that points east, which is the first axis of a texture of normals.
glm::vec3 eastward_on(glm::vec3 normal);

/// The triangles that have heights at all their corners, and a `wanted` cell at any. `texels` is where its
/// textures lie.
Mesh mesh_of(const Raster& heights, const Lattice& lattice, const std::function<bool(CellIndex)>& wanted,
             Point origin, const Grid& texels);

}  // namespace scoria
