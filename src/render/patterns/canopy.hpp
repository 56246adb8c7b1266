#pragma once

#include "render/patterns/pattern.hpp"

namespace scoria::patterns {

/// Woods from above: crowns of many sizes, each a cluster of boughs. It holds height, openness to the sky,
/// how yellow each tree is, and a tone.
Pattern canopy_pattern(const Pattern& noise);

}  // namespace scoria::patterns
