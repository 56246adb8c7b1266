// Changes the scenario of a simulation that is under way.
#pragma once

#include "run/source.hpp"

namespace scoria {

/// A simulation that goes on from another's very state, with the vents and the later commands of `setup`.
Simulation branch_of(const Simulation& trunk, const Setup& setup);

/// Applies each "KEY=VALUE" to the source, and makes the simulation follow it from its present time on, as a
/// branch would. Barriers and events that are new and already due happen now. Throws InputError for a key
/// that only a start can have, such as the terrain's, or that would undo the past, and then changes nothing.
void change_from_now(Source& source, Simulation& simulation, std::span<const std::string> overrides);

}  // namespace scoria
