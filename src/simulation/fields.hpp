// Rasters of a simulation's world, on the grid of its terrain. docs/results.md says what each means.
#pragma once

#include <string_view>

#include "world/grid.hpp"

namespace scoria {

struct World;

/// Liquid and solid lava in metres; zero where there is none.
Raster thickness_raster(const World& world);

/// Seconds until lava first stood 0.1 m deep; no-data where it never did.
Raster arrival_raster(const World& world);

/// The core temperature in °C of the open or the roofed liquid, whichever is thicker; no-data where there is
/// none.
Raster temperature_raster(const World& world);

/// The depth-averaged speed of the liquid in m/s; zero where it is thinner than the footprint.
Raster speed_raster(const World& world);

/// The terrain as it has been sculpted, eroded and lifted, with all lava and tephra on it.
Raster surface_raster(const World& world);

/// The names of the world's result rasters, such as "thickness" and "tubes", and then those of its layers.
std::vector<std::string> field_names(const World& world);

/// Any of those. Where lava has never come near, a layer other than the ground's is zero. Throws InputError
/// for another name.
Raster field(const World& world, std::string_view name);

struct FieldLabel {
    std::string_view meaning;
    std::string_view unit;
};
/// It throws likewise.
FieldLabel field_label(const World& world, std::string_view name);

}  // namespace scoria
