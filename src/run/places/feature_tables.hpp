#pragma once

#include "scenario/scenario.hpp"

namespace scoria {

/// The scenario with each [[vent]] and [[barrier]] that names a `file` replaced by one for each point or line
/// in that file. Throws InputError.
Scenario with_features_written_out(Scenario scenario);

}  // namespace scoria
