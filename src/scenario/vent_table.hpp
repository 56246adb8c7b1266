#pragma once

#include "scenario/scenario.hpp"

namespace scoria {

/// Reads and checks one [[vent]] with its rate file, after the scenario's lava. Throws InputError.
VentSettings read_vent(Node& written, std::size_t index, Scenario& scenario);

}  // namespace scoria
