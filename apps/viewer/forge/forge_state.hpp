#pragma once

#include "core/stopwatch.hpp"
#include "render/fire/forge_renderer.hpp"
#include "scenario/forge_scenario.hpp"
#include "viewer/window.hpp"

namespace scoria::viewer {

/// All that the forge's input, panels and frames share.
struct ForgeState {
    ForgeState(Window& open_window, ForgeScenario opened);

    /// Gives the fire `settings`, or says why not and takes them back.
    void apply_settings();
    void single_step();
    void reset_fire();
    void take_screenshot();
    void say(std::string_view text);

    Window& window;
    ForgeScenario scenario;
    ForgeSettings settings;
    Forge forge;
    ForgeRenderer renderer;
    ForgeShot shot;

    bool paused = false;
    bool auto_orbit = false;
    bool show_panels = true;
    bool changed = true;  // since the last sample
    bool closing = false;
    std::string next_source;  // to open in its place
    std::string message;
    Stopwatch message_age;

    // For the inspector.
    int clicked_flares = 0;
    int steps_in_frame = 0;
    std::int64_t passes_in_frame = 0;
    double frames_per_second = 0;
    bool has_sound = false;
};

/// The controls, the inspector and the scale of a view.
void draw_forge_panels(ForgeState& state);

}  // namespace scoria::viewer
