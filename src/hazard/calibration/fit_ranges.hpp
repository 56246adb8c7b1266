#pragma once

#include <span>

#include "scenario/document.hpp"

namespace scoria {

/// Gives the document a distribution for each "KEY=LEAST,MOST". A bare key of [lava], or rate_scale, gets a
/// wide range about its value. If nothing is then to be fitted, viscosity and yield strength are. Throws
/// InputError.
void add_fit_ranges(Node& document, std::span<const std::string> fits);

}  // namespace scoria
