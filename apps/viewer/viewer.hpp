#pragma once

#include <array>
#include <string>
#include <vector>

#include "checks/timings.hpp"
#include "simulation/backend_choice.hpp"

namespace scoria::viewer {

struct ViewOptions {
    std::string source;  // empty for an eruption already under way
    std::vector<std::string> overrides{};
    BackendRequest backend = BackendRequest::automatic;
    std::array<int, 2> size = {1280, 720};
    double scale = 0;  // of the panels; zero takes it from the display
};

/// Opens the window, and returns when it is closed.
void view(const ViewOptions& options);

/// Times the default window with the camera circling and the lava running, as it opens and at the end of its
/// eruption. Without a display the window is drawn off the screen.
void time_viewer(const TimingSink& report);

}  // namespace scoria::viewer
