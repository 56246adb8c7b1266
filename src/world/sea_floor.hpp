#pragma once

#include "world/grid.hpp"

namespace scoria {

/// Gives the sea a floor where a terrain has none: on its flat_sea() and its blank_sea(). The floor goes on
/// down at the mean slope of the nearest coast. Returns how many cells it has made up.
std::size_t continue_coast(Raster& terrain, double sea_level);

}  // namespace scoria
