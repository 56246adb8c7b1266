#pragma once

#include <string>
#include <vector>

#include "run/places/command_places.hpp"
#include "run/places/vent_places.hpp"

namespace scoria {

/// Reads or generates the terrain, continues its coast and fills its voids. The scenario's features must have
/// been written out. Throws InputError.
Raster prepare_terrain(const Scenario& scenario, std::vector<std::string>& warnings);

/// That terrain with the error that the scenario's member adds to it, if any.
std::shared_ptr<const Raster> with_error(const Scenario& scenario, std::shared_ptr<const Raster> terrain);

/// Both of those, with the vents, barriers and any mapped flow placed on the terrain. Throws InputError.
Setup prepare_setup(const Scenario& scenario, std::vector<std::string>& warnings);
/// It also gives apart the warnings that are about the terrain.
Setup prepare_setup(const Scenario& scenario, std::vector<std::string>& warnings,
                    std::vector<std::string>& of_terrain);

/// Places those on a terrain that is already there. The scenario's features must have been written out.
Setup setup_on(const Scenario& scenario, const std::shared_ptr<const Raster>& terrain,
               std::vector<std::string>& warnings);
Setup setup_on(const Scenario& scenario, const std::shared_ptr<const Raster>& terrain);

}  // namespace scoria
