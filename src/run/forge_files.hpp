#pragma once

#include "fire/forge/forge.hpp"
#include "render/fire/forge_views.hpp"
#include "run/pictures.hpp"
#include "run/run.hpp"
#include "scenario/forge_scenario.hpp"

namespace scoria {

/// The forge that a scenario, an example or a result folder describes, or nothing if it is not one. Throws
/// InputError.
std::optional<ForgeScenario> open_forge(const std::string& name, std::span<const std::string> overrides = {});

/// Lets the fire burn as long as is needed, and writes a picture or a film. Without a start a film plays in
/// real time, from the scenario's duration on. False if it was told to stop.
bool render_forge(const ForgeScenario& scenario, ForgeView view, const RenderOptions& options);

/// The forge at the end of its scenario, as its result folder shows it.
Forge burnt_forge(const ForgeScenario& scenario, const std::shared_ptr<Device>& device);

/// Writes a picture or a film of a forge, or of anything that open_source takes, in the view of that name.
bool render_source(const std::string& name, std::span<const std::string> overrides, const std::string& view,
                   RenderOptions options);

/// Writes scene.png, summary.json and scenario.toml into a result folder. False if it was told to stop.
bool run_forge(const ForgeScenario& scenario, const RunOptions& options);

}  // namespace scoria
