#pragma once

#include "render/views.hpp"

namespace scoria::viewer {

/// A colour scale, low in the window and behind the panels.
void draw_legend(const Legend& legend, bool on_the_right, float lines_below);

}  // namespace scoria::viewer
