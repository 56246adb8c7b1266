#pragma once

#include "render/camera.hpp"
#include "world/world.hpp"

namespace scoria {

/// The camera that the settings describe. What they leave open is chosen to show the world's lava, or its
/// vents, or else its terrain, from low enough to see the horizon. `aspect` is width over height.
Camera framed_camera(const World& world, const CameraSettings& settings, double aspect);

/// The same camera, with whatever `place` gives.
Camera placed_camera(Camera camera, const CameraPlace& place, const World& world);

/// The same camera, pitched down as far as is needed to lift it out of the ground.
Camera above_ground(Camera camera, const World& world);

/// The camera of a film at one moment, and its sky.
struct Shot {
    Camera camera;
    SkySettings sky;
};

/// Follows the look's keys smoothly through simulated `time`; a key keeps what it leaves out from the key
/// before, and the first from `framed`. Without keys it orbits, to end on `framed` when `progress` is 1.
Shot shot_at(const World& world, const Look& look, const Camera& framed, double time, double progress);

}  // namespace scoria
