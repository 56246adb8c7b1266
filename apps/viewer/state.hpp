#pragma once

#include <functional>

#include "core/stopwatch.hpp"
#include "render/renderer.hpp"
#include "simulation/backend_choice.hpp"
#include "viewer/document.hpp"
#include "viewer/pacer.hpp"
#include "viewer/window.hpp"

namespace scoria::viewer {

enum class Tool { look, vent, raise, lower, barrier, blast, rocks, trees, section, river };

struct ToolSettings {
    double rate = 15;            // m³/s of a new vent
    double brush_radius = 60;    // m
    double brush_rate = 12;      // m/s
    double barrier_height = 12;  // m
    double barrier_width = 15;   // m
    double pressure = 2e5;       // Pa of a new vent; without any it only pours lava
    double crater_width = 60;    // m of a blast
    double scatter_radius = 25;  // m
    double scatter_count = 15;   // rocks or trees in each dab
    double rock_size = 2;        // m
    double river_size = 0.03;    // the brush's radius over the picture's height
    double river_strength = 1;
};

/// The one question that is on the screen.
struct Dialog {
    enum class Kind {
        none,
        open,
        open_terrain,
        save_world,
        save_scenario,
        save_other_scenario,
        export_rasters,
        replace,
        unsaved
    };

    Kind kind = Kind::none;
    std::string path{};
    std::string error{};
    std::function<void()> then{};  // what waits for the answer
};

/// All that the viewer's input, panels and frames share.
struct State {
    State(Window& open_window, BackendRequest request);

    /// Replaces the world. An example with `under_way` starts some way into its eruption.
    void open(Document document, bool under_way);

    /// Pauses, and sets out for that moment.
    void go_to(double time);

    /// Runs an action of the user's, and shows what goes wrong in place of ending the program.
    void attempt(const std::function<void()>& action);
    void say(std::string text);

    void frame_eruption();
    void show_view(const View& view);
    void show_drape(std::shared_ptr<const Drape> drape);

    /// The window holds one picture, or those of both branches, with this one's on the left.
    [[nodiscard]] int panes() const { return sandbox->shown_branch() != nullptr ? 2 : 1; }
    [[nodiscard]] glm::ivec2 pane_pixels() const;
    [[nodiscard]] double aspect() const;
    /// The spot that the pointer is on in either picture, unless it is on a panel or outside.
    [[nodiscard]] std::optional<glm::dvec2> pointer() const;
    /// The river brush's radius in metres at a place, which keeps its size on the screen.
    [[nodiscard]] double river_radius(glm::dvec3 place) const;

    /// The sky, scenery and camera of now, each as "KEY=VALUE". An empty value is the default.
    [[nodiscard]] std::vector<std::string> look_assignments() const;

    Window& window;
    BackendRequest backend;
    std::unique_ptr<Sandbox> sandbox;
    std::unique_ptr<Renderer> renderer;
    std::unique_ptr<Renderer> other_renderer;  // of the other branch, once that has been shown
    std::vector<std::shared_ptr<const Drape>> drapes;
    Pacer pacer;
    Scene scene{};
    bool waits_for_a_vent = false;  // a bare terrain's clock starts with the first edit
    bool look_changed = true;       // since the last sample

    Tool tool = Tool::vent;
    ToolSettings tools;
    std::optional<std::size_t> selected_vent;
    std::optional<glm::dvec3> under_pointer;
    std::vector<Point> section;  // the path of the cross-section
    bool level_section = false;
    bool infrared = false;
    bool lens = false;
    bool auto_orbit = false;

    bool show_panels = true;
    bool show_start = false;
    bool show_settings = false;
    bool show_inspector = false;
    bool show_keys = false;
    Dialog dialog;
    std::string message;
    Stopwatch message_age;
    bool muted = false;
    bool closing = false;
    std::string next_source;  // a forge, to open in a window of its own
    std::vector<glm::dvec3> unheard_blasts;

    // For the inspector.
    PassTimes pass_times;
    Quality quality{0, 0};
    double frames_per_second = 0;
};

}  // namespace scoria::viewer
