#pragma once

#include "run/places/drawn_vents.hpp"

namespace scoria {

/// Where a vent is, or may be, as it was given.
Places places_of(const VentSettings& vent);

/// Throws InputError for a vent that is not on the terrain. With `only_points`, lines are left empty.
std::vector<Vent> place_vents(const Scenario& scenario, const Raster& terrain, bool only_points = false);

}  // namespace scoria
