#pragma once

#include "hazard/result_rasters.hpp"
#include "render/drape.hpp"

namespace scoria::viewer {

/// The chance of lava, its arrival and its thickness, in the colours of the folder's own maps. A run has no
/// chances.
std::vector<std::shared_ptr<const Drape>> drapes_of(const ResultRasters& results);

}  // namespace scoria::viewer
