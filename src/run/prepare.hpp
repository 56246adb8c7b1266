#pragma once

#include <string>
#include <vector>

#include "scenario/scenario.hpp"

namespace scoria {

/// Reads or generates the terrain and places the vents on it. Throws InputError.
Setup prepare_setup(const Scenario& scenario, std::vector<std::string>& warnings);

}  // namespace scoria
