#pragma once

#include "io/dem.hpp"
#include "scenario/scenario.hpp"

namespace scoria {

/// Where a vent is, or may be, as it was given.
Places places_of(const VentSettings& vent);

/// How likely each cell is to be the place of a vent that is drawn, in any unit. Throws InputError if none
/// is.
Raster vent_weights(const VentSettings& vent, const Raster& terrain);

/// Warns of each area or density map that lies partly off the terrain, since places are drawn only from the
/// rest.
void warn_of_drawn_places(const Scenario& scenario, const Raster& terrain,
                          std::vector<std::string>& warnings);

/// Throws InputError for a vent that is not on the terrain. With `only_points`, lines are left empty.
std::vector<Vent> place_vents(const Scenario& scenario, const Raster& terrain, bool only_points = false);

}  // namespace scoria
