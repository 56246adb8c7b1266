#pragma once

#include "hazard/family.hpp"

namespace scoria {

/// The document with a distribution around the rate, the duration, the vents' places, the lava, the terrain
/// and the model's constants, wherever it has none of its own. `given` is the family of that document.
Node with_default_uncertainty(Node document, const Family& given);

}  // namespace scoria
