#pragma once

#include <algorithm>

namespace scoria {

inline constexpr double sea_water_density = 1025;  // kg/m³
inline constexpr double fresh_water_density = 1000;

/// The share of lava's weight that water bears. Lava lighter than water would float off, which a film cannot
/// do, so it is taken to be waterlogged.
constexpr double buoyed_share(double lava_density, double water_density = sea_water_density) {
    return std::min(water_density / lava_density, 0.9);
}

}  // namespace scoria
