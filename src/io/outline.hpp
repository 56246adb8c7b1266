#pragma once

#include <filesystem>

#include "world/grid.hpp"

namespace scoria {

/// The footprint of `thickness` as one multipolygon in RFC 7946 GeoJSON, or in the grid's own metres if it
/// has no coordinate system.
void write_outline(const std::filesystem::path& path, const Raster& thickness, double time);

}  // namespace scoria
