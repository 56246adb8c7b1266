#include "viewer/actions.hpp"

#include "viewer/files.hpp"
#include "viewer/marks.hpp"

namespace scoria::viewer {
namespace {

template <bool State::*flag>
constexpr Action toggle(const char* menu, const char* name, const char* key) {
    return {menu, name, key, [](State& state) { state.*flag = !(state.*flag); },
            [](const State& state) { return state.*flag; }};
}

template <Tool tool>
constexpr Action pick(const char* name, const char* key) {
    return {"Tools", name, key, [](State& state) { state.tool = tool; },
            [](const State& state) { return state.tool == tool; }};
}

void change_speed(State& state, int by) {
    state.pacer.speed = std::clamp(state.pacer.speed + by, 0, static_cast<int>(speeds.size()) - 1);
}

void next_view(State& state) {
    constexpr std::size_t main_views = 6;
    const std::span<const View> views = all_views();
    const std::size_t now =
        state.infrared ? 1 : std::ranges::find(views, state.scene.view.name, &View::name) - views.begin();
    state.show_view(views[now + 1 < main_views ? now + 1 : 0]);
}

void toggle_particles(State& state) {
    state.scene.look.scenery.particles = !state.scene.look.scenery.particles;
    state.look_changed = true;
}

void travel(State& state, bool (Sandbox::*way)(double)) {
    ((*state.sandbox).*way)(seeking_budget);
    state.selected_vent.reset();
    state.say("Now at " + format_duration(state.sandbox->aim().value_or(state.sandbox->time())));
}

template <double (*mark)(const Branch&, double)>
void go_to_mark(State& state) {
    const Sandbox& sandbox = *state.sandbox;
    state.go_to(mark(sandbox.branch(), sandbox.aim().value_or(sandbox.time())));
}

void go_to_end(State& state) {
    const Sandbox& sandbox = *state.sandbox;
    const double furthest = sandbox.furthest();
    state.go_to(sandbox.time() < furthest ? furthest : std::max(furthest, sandbox.scenario().duration));
}

void toggle_branches(State& state) {
    Sandbox& sandbox = *state.sandbox;
    if (!sandbox.has_other_branch()) sandbox.keep_as_other_branch();
    sandbox.show_other_branch(sandbox.shown_branch() == nullptr);
    if (sandbox.shown_branch() != nullptr) state.say("Edits change the branch on the left. X swaps them.");
}

void keep_branch(State& state) {
    state.sandbox->keep_as_other_branch();
    state.say("The other branch is now the same as this one.");
}

void swap_branches(State& state) {
    state.sandbox->swap_branches(seeking_budget);
    state.selected_vent.reset();
}

void next_drape(State& state) {
    const auto shown = std::ranges::find(state.drapes, state.scene.drape);
    if (shown == state.drapes.end()) return state.show_drape(state.drapes.front());
    if (shown + 1 == state.drapes.end()) return state.show_view({});
    state.show_drape(*(shown + 1));
}

}  // namespace

std::span<const Action> actions() {
    using Kind = Dialog::Kind;
    // clang-format off
    static constexpr std::array table = std::to_array<Action>({
        toggle<&State::show_start>("File", "Start screen", "F4"),
        {"File", "Open...", "Ctrl+O", [](State& s) { ask_for_path(s, Kind::open); }},
        {"File", "Save the world", "Ctrl+S", [](State& s) { save_world(s); }},
        {"File", "Save the world as...", "Ctrl+Shift+S", [](State& s) { ask_for_path(s, Kind::save_world); }},
        {"File", "Save as a scenario...", "Ctrl+T", [](State& s) { ask_for_path(s, Kind::save_scenario); }},
        {"File", "Export the rasters...", "Ctrl+E", [](State& s) { ask_for_path(s, Kind::export_rasters); }},
        {"File", "Screenshot", "F12", take_screenshot},
        {"File", "Quit", "Ctrl+Q", [](State& s) { once_work_is_safe(s, [&s] { s.closing = true; }); }},
        {"Edit", "Undo", "Ctrl+Z", [](State& s) { travel(s, &Sandbox::undo); }, nullptr, [](const State& s) { return s.sandbox->can_undo(); }},
        {"Edit", "Redo", "Ctrl+Y", [](State& s) { travel(s, &Sandbox::redo); }, nullptr, [](const State& s) { return s.sandbox->can_redo(); }},
        {"Edit", "Shut the selected vent", "Delete", [](State& s) { s.sandbox->shut_vent(std::exchange(s.selected_vent, {}).value_or(0)); }, nullptr, [](const State& s) { return s.selected_vent.has_value(); }},
        {"Time", "Pause", "Space", [](State& s) { s.pacer.paused = !s.pacer.paused; }, [](const State& s) { return s.pacer.paused; }},
        {"Time", "Single step", ".", [](State& s) { s.pacer.step(*s.sandbox); }},
        {"Time", "Go to the start", "Home", [](State& s) { s.go_to(s.sandbox->branch().first); }},
        {"Time", "Go to the mark before", "PageUp", go_to_mark<previous_mark>},
        {"Time", "Go to the next mark", "PageDown", go_to_mark<next_mark>},
        {"Time", "Go to the latest moment, then to the end", "End", go_to_end},
        {"Time", "Slower", "[", [](State& s) { change_speed(s, -1); }},
        {"Time", "Faster", "]", [](State& s) { change_speed(s, 1); }},
        {"Time", "Short ticks, for tumbling rocks (changes the run)", "K", [](State& s) { s.pacer.short_ticks = !s.pacer.short_ticks; }, [](const State& s) { return s.pacer.short_ticks; }},
        {"Time", "Reset: clear the lava and start again", "Ctrl+R", [](State& s) { s.sandbox->restart(); s.selected_vent.reset(); }},
        {"Branches", "Show both branches", "B", toggle_branches, [](const State& s) { return s.sandbox->shown_branch() != nullptr; }},
        {"Branches", "Swap the branches", "X", swap_branches, nullptr, [](const State& s) { return s.sandbox->has_other_branch(); }},
        {"Branches", "Keep this branch as the other", "Ctrl+B", keep_branch},
        pick<Tool::look>("Look", "1"),
        pick<Tool::vent>("Vent", "2"),
        pick<Tool::raise>("Raise", "3"),
        pick<Tool::lower>("Lower", "4"),
        pick<Tool::barrier>("Barrier", "5"),
        pick<Tool::blast>("Blast", "6"),
        pick<Tool::rocks>("Rocks", "7"),
        pick<Tool::trees>("Trees", "8"),
        pick<Tool::section>("Section", "9"),
        pick<Tool::river>("River", "0"),
        {"View", "Infrared", "I", [](State& s) { s.show_view(view_named(s.infrared ? "final" : "thermal")); }, [](const State& s) { return s.infrared; }},
        {"View", "Map", "M", [](State& s) { s.show_view(view_named(s.scene.view.name == "map" ? "final" : "map")); }, [](const State& s) { return s.scene.view.name == "map"; }},
        toggle<&State::lens>("View", "Infrared lens", "L"),
        {"View", "Next view", "V", next_view},
        {"View", "Next map of the results", "C", next_drape, nullptr, [](const State& s) { return !s.drapes.empty(); }},
        {"View", "Particles", "P", toggle_particles, [](const State& s) { return s.scene.look.scenery.particles; }},
        toggle<&State::auto_orbit>("View", "Auto-orbit", "O"),
        {"View", "Reset the camera", "R", [](State& s) { s.frame_eruption(); }},
        toggle<&State::muted>("View", "Mute the sound", "N"),
        toggle<&State::show_settings>("View", "Settings", "F2"),
        toggle<&State::show_inspector>("View", "Inspector", "F3"),
        toggle<&State::show_panels>("View", "Panels", "Tab"),
        {"View", "Full screen", "F11", [](State& s) { s.window.toggle_full_screen(); }},
        toggle<&State::show_keys>("Help", "Keys", "F1"),
    });
    // clang-format on
    return table;
}

void press_key(State& state, const std::string& key) {
    for (const Action& action : actions()) {
        if (key == action.key && (action.is_possible == nullptr || action.is_possible(state)))
            state.attempt([&] { action.run(state); });
    }
}

}  // namespace scoria::viewer
