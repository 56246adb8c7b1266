#pragma once

#include <glm/vec3.hpp>

#include "render/frame.hpp"
#include "world/world.hpp"

namespace scoria {

/// Tells the frame of the cracks of the line vents that have opened, as far as it has room, from the nearest
/// to the eye. `origin` is the scene's.
void describe_fissures(const World& world, glm::dvec3 origin, Frame& frame);

}  // namespace scoria
