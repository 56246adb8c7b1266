#pragma once

#include <algorithm>
#include <cmath>

#include "compute/shared_source.hpp"
#include "systems/lava/lava_passes.hpp"

/// The limits on the step, as the CPU works them out.
namespace scoria::step_limits {

using wide = double;
using Totals = std::array<double, report_size>;
using std::clamp;
using std::max;
using std::min;
using std::sqrt;

#include "systems/lava/stepping/step_limits.glsl"

}  // namespace scoria::step_limits
