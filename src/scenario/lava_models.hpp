#pragma once

#include "scenario/scenario.hpp"

namespace scoria {

/// The model of a vent that names none and has no pressure. Nothing if both particle models have a table.
std::optional<LavaModel> default_model(const Scenario& scenario);

/// Reads [particles] and [sph], once the vents have been read, and decides the model of each. Throws
/// InputError.
void read_lava_models(const Node& document, Scenario& scenario);

}  // namespace scoria
