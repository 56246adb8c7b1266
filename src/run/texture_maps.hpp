#pragma once

#include <filesystem>

#include "io/png_raster.hpp"
#include "world/world.hpp"

namespace scoria {

/// Writes the maps from which a game engine can draw a world's lava. docs/results.md describes them.
void write_texture_maps(const std::filesystem::path& folder, const World& world, const PictureWindow& window);

}  // namespace scoria
