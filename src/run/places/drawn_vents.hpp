// Vents whose place each member of an ensemble draws: from an area, a density map or past vents.
#pragma once

#include "io/dem.hpp"
#include "scenario/scenario.hpp"

namespace scoria {

/// Points that span where it may be, as they were given.
Places possible_places(const VentSettings& vent);

/// The middle of the cell at that quantile of the weights.
Point drawn_place(const Raster& weights, double quantile);

/// How likely each cell is to be the place of a vent that is drawn, in any unit. Throws InputError if none
/// is.
Raster vent_weights(const VentSettings& vent, const Raster& terrain);

/// Warns of each area or density map that lies partly off the terrain, since places are drawn only from the
/// rest.
void warn_of_drawn_places(const Scenario& scenario, const Raster& terrain,
                          std::vector<std::string>& warnings);

}  // namespace scoria
