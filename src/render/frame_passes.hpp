#pragma once

#include <variant>

#include "render/landscape.hpp"
#include "render/renderer.hpp"

namespace scoria {

/// The passes that draw things, each of which has a class of its own.
enum class Overlay {
    solids,         // rocks, trees and particles, into the G-buffer
    plume_shadows,  // with the light of flames
    plumes,
    fountains,
};

using FramePass = std::variant<Draw, Overlay>;

/// What decides the passes of a sample, besides its scene.
struct FrameNeeds {
    bool moving;  // it is one of a moving picture, and not of a still
    bool has_water;
    bool steam_is_a_veil;  // and not a plume
    bool hurried;
    bool filmed;
    glm::vec3 drape_place{0};  // its north-west corner, in metres from the map's, and its cell size
};

/// All passes from the terrain's positions to a sample of radiance, in order.
std::vector<FramePass> frame_passes(const Scene& scene, const Landscape& landscape, const FrameNeeds& needs);

}  // namespace scoria
