#pragma once

#include <glm/vec4.hpp>

#include "world/world.hpp"

namespace scoria {

/// The light that particles cast on the ground around them, as a square map.
struct ParticleLight {
    static constexpr int side = 256;

    glm::dvec2 corner{0};           // its south-west, in map coordinates
    double width = 0;               // m; zero if nothing glows
    std::vector<glm::vec4> texels;  // vector irradiance in lux, row by row from the south
};

/// Each particle's glow is spread over every scale from its own height up, as light falls with distance.
/// Nothing shadows it.
ParticleLight particle_light(const World& world);

/// In K: what a fast particle shows. Its skin dulls faster than it cools, and most at rest.
float shown_temperature(const LavaParticle& particle, const Magma& magma);

}  // namespace scoria
