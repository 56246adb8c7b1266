#pragma once

#include "render/fire/forge_views.hpp"
#include "run/pictures.hpp"
#include "run/run.hpp"

namespace scoria {

/// Lets the fire burn as long as is needed, and writes a picture or a film. Without a start a film plays in
/// real time, from the scenario's duration on. False if it was told to stop.
bool render_forge(const ForgeScenario& scenario, ForgeView view, const RenderOptions& options);

/// Writes scene.png, summary.json and scenario.toml into a result folder. False if it was told to stop.
bool run_forge(const ForgeScenario& scenario, const RunOptions& options);

}  // namespace scoria
