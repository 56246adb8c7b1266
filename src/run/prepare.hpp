#pragma once

#include <string>
#include <vector>

#include "run/places/command_places.hpp"
#include "run/places/vent_places.hpp"

namespace scoria {

inline constexpr const char* unused_observations_warning = "only scoria forecast learns from [[observation]]";

/// The part of a Setup that [terrain] decides.
struct Ground {
    std::shared_ptr<const Raster> terrain;
    std::optional<double> sea_level{};
    std::shared_ptr<const Raster> trunk_terrain{};
};

inline Ground ground_of(const Setup& setup) {
    return {setup.terrain, setup.sea_level, setup.trunk_terrain};
}

/// Reads or generates the terrain, settles whether it has a sea, continues its coast and fills its voids. The
/// scenario's features must have been written out. Throws InputError.
Ground prepare_ground(const Scenario& scenario, std::vector<std::string>& warnings);

/// That ground with the error that the scenario's member adds to it, if any. In a branch, the ground that
/// lava has covered gets none.
Ground with_error(const Scenario& scenario, Ground ground);

/// Both of those, with the vents, barriers and any mapped flow placed on the terrain. Throws InputError.
Setup prepare_setup(const Scenario& scenario, std::vector<std::string>& warnings);
/// It also gives apart the warnings that are about the terrain.
Setup prepare_setup(const Scenario& scenario, std::vector<std::string>& warnings,
                    std::vector<std::string>& of_terrain);

/// Places those on a terrain that is already there. The scenario's features must have been written out.
Setup setup_on(const Scenario& scenario, const Ground& ground, std::vector<std::string>& warnings);

}  // namespace scoria
