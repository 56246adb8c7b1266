#pragma once

#include <glm/common.hpp>
#include <glm/exponential.hpp>
#include <glm/geometric.hpp>

#include "compute/shared_source.hpp"
#include "render/particles/implicit_surface.hpp"

namespace scoria {

namespace stones {

using glm::abs, glm::dot, glm::exp, glm::floor, glm::fract, glm::log, glm::max, glm::min, glm::mix,
    glm::smoothstep;
using glm::ivec3, glm::uvec3, glm::vec2, glm::vec3, glm::vec4;
#include "render/shaders/stone_site.glsl"

struct Sites {
    std::span<const Site> all;
    std::span<const std::int32_t> listed;
};

inline int site_count(const Sites& sites) {
    return static_cast<int>(sites.listed.size());
}

inline Site site_at(const Sites& sites, int index) {
    return sites.all[sites.listed[index]];
}

#include "render/shaders/stones.glsl"

}  // namespace stones

/// The surface of SPH lava, with its crust. Lengths are in spacings from the pool's origin.
struct CrustSurface {
    /// `fineness` is the mesh's points to a spacing.
    CrustSurface(const ParticlePool<SphParticle>& pool, int fineness);

    /// All that reach a point of the mesh, or any triangle whose first corner it is.
    [[nodiscard]] stones::Sites sites_near(std::size_t point) const {
        return {sites,
                std::span(listed).subspan(list_starts[point], list_starts[point + 1] - list_starts[point])};
    }

    TriangleMesh smooth;
    std::vector<stones::Site> sites;
    std::vector<std::int32_t> listed;
    std::vector<std::int32_t> list_starts;  // for each point, and the end
    std::vector<stones::Stone> relief;      // at each point
};

}  // namespace scoria
