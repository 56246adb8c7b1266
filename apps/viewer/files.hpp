#pragma once

#include "viewer/state.hpp"

/// Opening and saving, and the questions that they ask.
namespace scoria::viewer {

/// STEM-1ENDING, or the first such name with a higher number that is not in the working folder.
std::string unused_name(std::string_view stem, std::string_view ending);

/// Saves or exports, in place of what is there.
void write_to(State& state, Dialog::Kind kind, const std::filesystem::path& path);

/// Runs `then` at once, or after asking what to do with unsaved edits.
void once_work_is_safe(State& state, std::function<void()> then);

/// Opens a file, a folder or an example, once the present work is safe.
void open_named(State& state, const std::string& name, bool under_way = false);

/// To the world's own folder, or after asking for one. `then` runs once it is saved.
void save_world(State& state, std::function<void()> then = {});

void ask_for_path(State& state, Dialog::Kind kind, std::function<void()> then = {});

/// A finished picture of the view, without the panels, under a new name in the working folder.
void take_screenshot(State& state);

/// Saves the scenario under a new name in the working folder, which needs no OpenGL, and gives that name.
std::string rescue_drawing(State& state);

/// Draws the open dialog, if there is one, and acts on its answer.
void draw_dialog(State& state);

}  // namespace scoria::viewer
