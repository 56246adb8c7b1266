#pragma once

#include "render/patterns/pattern.hpp"

namespace scoria::patterns {

/// A'a, as a heap of broken blocks whose sizes follow a power law. shaders/surfaces.glsl says what each
/// channel holds.
Pattern clinker_pattern(const Pattern& noise);

}  // namespace scoria::patterns
