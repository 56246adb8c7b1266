#pragma once

#include "world/world.hpp"

namespace scoria {

/// A layer on the world's whole grid. Tiles that lava never came near read as zero.
Raster layer_raster(const World& world, Layer layer);

/// The depth of rivers, lakes and the sea.
Raster water_raster(const World& world);
/// By how much water has lowered the ground; negative where it has raised it. Uplift is not counted.
Raster erosion_raster(const World& world);

/// Liquid and solid lava in metres; zero where there is none.
Raster thickness_raster(const World& world);

/// The height of the space under a roof, full or drained, in metres; zero where there is no roof. Where a
/// tube is narrower than its cell this is the tube's own height, and not the cell's mean.
Raster tube_raster(const World& world);
/// The part of that height which is empty.
Raster void_raster(const World& world);
/// The thickness of the roof over it.
Raster roof_raster(const World& world);

/// Open and roofed liquid in metres, for the tiles in use, one after the other.
std::vector<float> tile_liquids(const World& world);

/// Scoria and spatter in metres, with their voids; zero where there is none.
Raster tephra_raster(const World& world);
/// Seconds until lava first stood 0.1 m deep; no-data where it never did.
Raster arrival_raster(const World& world);

/// The core temperature in °C of the open or the roofed liquid, whichever is thicker; no-data where there is
/// none.
Raster temperature_raster(const World& world);

/// The depth-averaged speed of the liquid in m/s; zero where it is thinner than the footprint.
Raster speed_raster(const World& world);

/// The same for the tiles in use, one after the other.
std::vector<float> tile_speeds(const World& world);

/// The terrain as it has been sculpted, eroded and lifted, with all lava and tephra on it.
Raster surface_raster(const World& world);

}  // namespace scoria
