#pragma once

#include "scenario/forge_scenario.hpp"
#include "viewer/viewer.hpp"

namespace scoria::viewer {

/// Opens the forge's window. Returns the example that was chosen in it, or nothing once it is closed.
std::string view_forge(ForgeScenario scenario, const ViewOptions& options);

/// Times the default window at the lowest quality, with the camera circling and the fire burning.
void time_forge_viewer(const TimingSink& report);

}  // namespace scoria::viewer
