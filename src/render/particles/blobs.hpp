#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <vector>

#include "world/world.hpp"

namespace scoria {

/// A piece of a fast particle as it is drawn. Its members are the texels of shaders/sphere_shape.glsl.
struct Blob {
    glm::vec3 place;    // m from the pool's origin
    float temperature;  // K, as shown
    glm::vec3 way;      // in which it is drawn out
    float stretch;      // its length over its width
    float radius;       // in sizes of a particle
    float identity;
    glm::vec2 unused{0};
};

/// A particle at rest is a sphere. One that runs is drawn out over its last seconds' path, so that a stream
/// is unbroken, and one in flight is torn into clots along its arc.
std::vector<Blob> blobs_of(const World& world);

}  // namespace scoria
