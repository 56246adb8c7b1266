#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <map>
#include <optional>
#include <span>

#include "world/particles/particle_pool.hpp"

namespace scoria {

/// Triangles that share their corners, anticlockwise from outside.
struct TriangleMesh {
    std::vector<glm::vec3> points;
    std::vector<glm::vec3> normals;
    std::vector<glm::ivec3> triangles;
};

/// The surface at which the particles' summed kernels are one half. Lengths are in spacings.
///
/// The sum is held on a grid, in blocks that exist only near particles.
class ImplicitSurface {
public:
    /// `fineness` is the grid's nodes to a spacing.
    ImplicitSurface(std::span<const SphParticle> particles, double spacing, int fineness);

    /// By surface nets. It is closed, also underneath.
    [[nodiscard]] TriangleMesh mesh() const;

    /// The place on it that a point near it leads to, along the gradient.
    [[nodiscard]] std::optional<glm::vec3> projected(glm::vec3 point) const;

private:
    using Key = std::array<int, 3>;
    using Block = std::vector<float>;  // with a rim of one node

    [[nodiscard]] float value_at(glm::vec3 point) const;

    float fineness_;
    std::map<Key, Block> blocks_;
};

}  // namespace scoria
