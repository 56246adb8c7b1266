#pragma once

#include "viewer/tool_controller.hpp"

/// What Dear ImGui draws over the picture, one part to a file.
namespace scoria::viewer {

/// The menus, and the list of keys.
void draw_menus(State& state);

/// A button that does what its key does. The next item follows on the same line.
void button_for(State& state, const char* label, const char* key, bool lit = false);

/// The tools with the selected vent and the drapes, the branches' captions, and the last message.
void draw_controls(State& state);
/// The open vents, and the settings of the selected one, inside the current panel.
void draw_vents(State& state);

/// The probe, the plots and the inspector.
void draw_readouts(State& state);

/// The layers along the line that was drawn for it, if there is one.
void draw_section(State& state);

/// Vents, walls, strokes, the brush, the map's edge, the lens and the legend.
void draw_overlay(const State& state, const ToolController& tools);

inline constexpr float timeline_lines = 3.8F;  // its height

/// The track of the run with its marks, on which a drag goes to any moment, and the controls of time.
class Timeline {
public:
    void draw(State& state);

private:
    std::optional<double> held_at_;
    double end_ = 1;  // s; it stays while the track is held, or the pointer rests on a paused one
};

float start_screen_width();

/// The examples as pictures, recent work, and a way to open a terrain.
class StartScreen {
public:
    void draw(State& state);

private:
    void draw_example(State& state, const std::string& name, float width);

    std::map<std::string, std::unique_ptr<GlTexture>> pictures_;
    std::optional<std::vector<std::filesystem::path>> recent_;  // as when it was opened
};

/// Every setting of the scenario. It keeps a draft, since a change of physics takes effect when it is let go.
class SettingsPanel {
public:
    /// A table as it is being edited.
    struct Draft {
        std::string heading;
        std::string prefix;  // of its keys
        std::vector<SettingRow> rows;
        std::vector<std::string_view> left_out;
    };

    void draw(State& state);

private:
    std::vector<Draft> systems_;
    std::vector<Draft> others_;
    Incline incline_{2 * degree, 90 * degree};
    bool editing_ = false;
};

}  // namespace scoria::viewer
