#pragma once

#include "scenario/scenario.hpp"

namespace scoria {

/// The scenario's events, springs and barriers in the grid's coordinates, in order of time. A branch builds a
/// barrier that is new to it no earlier than where it starts. Throws InputError for one that is off the map.
std::vector<Command> place_commands(const Scenario& scenario, const Grid& grid);

}  // namespace scoria
