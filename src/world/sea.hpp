#pragma once

#include <cstdint>
#include <vector>

#include "world/grid.hpp"

/// Where a terrain has sea. The sea comes in over the edge of the map, or over no-data that touches the edge.
namespace scoria {

/// Wide ground at zero that the sea can reach, beside higher land. Most DEMs hold the sea like that.
std::vector<bool> flat_sea(const Raster& terrain);

/// Whether wide ground below zero reaches the edge. It may be a sea floor, or dry land such as a rift's
/// floor.
bool seems_to_have_sea_floor(const Raster& terrain);

/// The cells under `sea_level` that higher ground shuts off from the sea, in order.
std::vector<std::uint32_t> inland_hollows(const Raster& terrain, double sea_level);

/// The cells under `sea_level` that the sea reaches.
std::vector<bool> open_sea(const Raster& terrain, double sea_level);

/// The no-data that stands for sea. It touches the edge and lies along a shore, unlike the corners that
/// reprojection leaves on a mountain.
std::vector<bool> blank_sea(const Raster& terrain, double sea_level);

}  // namespace scoria
