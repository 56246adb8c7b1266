#pragma once

#include "export/gltf_file.hpp"
#include "io/png_raster.hpp"
#include "simulation/simulation.hpp"

namespace scoria {

inline constexpr int largest_baked_texture = 8192;

/// The terrain, its lava and its sea, as far as there are any in the window, whose size is that of the
/// textures. Throws InputError if it holds no ground.
std::vector<ScenePart> land_scene(const Simulation& simulation, const Look& look, const PictureWindow& window,
                                  const std::shared_ptr<Device>& device);

}  // namespace scoria
