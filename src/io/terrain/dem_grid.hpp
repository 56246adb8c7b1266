#pragma once

#include "io/dem.hpp"
#include "io/terrain/dem_source.hpp"

namespace scoria {

/// [west, south, east, north]
using Extent = std::array<double, 4>;

/// Of points along the rim of a rectangle, each taken through `place`. Those that have no place are left out.
Extent extent_of_rim(const Extent& rectangle, const std::function<std::optional<Point>(Point)>& place);

/// The grid that a DEM is read onto: its own if its cells are square metres, and otherwise one in the local
/// UTM zone. It is cropped to the settings' bounds, or to their radius around `vent`. Throws InputError.
Grid grid_for_dem(std::span<const DemSource> sources, const TerrainSettings& settings, const Places& vent,
                  std::vector<std::string>& warnings);

}  // namespace scoria
