#pragma once

namespace scoria::patterns {
#include "render/shaders/pattern_sizes.glsl"
}
