#include "viewer/viewer.hpp"

#include "checks/bench.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "run/forge_files.hpp"
#include "systems/tephra/checks/landforms.hpp"
#include "viewer/actions.hpp"
#include "viewer/display_loss_handler.hpp"
#include "viewer/files.hpp"
#include "viewer/forge/forge_viewer.hpp"
#include "viewer/painter.hpp"
#include "viewer/panels.hpp"
#include "viewer/sound/volcano_sound.hpp"

namespace scoria::viewer {
namespace {

constexpr const char* first_example = "volcano";
constexpr double measuring_interval = 0.5;  // s
constexpr double idle_after = 0.5;          // s

class Viewer {
public:
    Viewer(const ViewOptions& options, bool needs_display)
        : Viewer(open_document(options.source.empty() ? first_example : options.source, options.overrides),
                 options, needs_display) {}

    [[nodiscard]] State& state() { return state_; }

    void frame() {
        const double elapsed = std::exchange(since_frame_, {}).wall_seconds();
        painter_.prepare();
        for (const Input& input : window_.begin_frame()) take(input);
        painter_.prepare();
        state_.attempt([&] { tools_.hold(elapsed); });

        // Input that is still queued comes before any slow work, but never for long.
        unpainted_ += elapsed;
        bool busy = true;
        if (painter_.has_no_picture() || unpainted_ > 0.4 || !Window::has_input())
            busy = run_and_paint(std::exchange(unpainted_, 0.0));
        sound_.follow(state_);
        painter_.show();
        const std::optional<glm::dvec2> pointer = state_.pointer();
        // The answer is taken a frame later, unless the driver has drawn this frame already.
        Renderer::GroundLookup lookup = pointer ? state_.renderer->look_up_ground(*pointer) : nullptr;
        if (!window_.device()->is_software()) lookup.swap(last_lookup_);
        state_.under_pointer = lookup ? lookup() : std::nullopt;
        draw_panels();
        window_.end_frame();
        window_.set_title(title());
        if (!busy) Window::wait_for_input(0.1);
    }

private:
    Viewer(Document document, const ViewOptions& options, bool needs_display)
        : window_({options.size[0], options.size[1]}, options.scale, needs_display),
          state_(window_, options.backend) {
        state_.open(std::move(document), options.source.empty());
        state_.show_start = options.source.empty();
        since_frame_ = {};
    }

    void take(const Input& input) {
        since_input_ = {};
        if (input.kind == Input::Kind::close) return press_key(state_, "Ctrl+Q");
        if (state_.dialog.kind != Dialog::Kind::none) return tools_.let_go();
        if (input.kind == Input::Kind::drop) return state_.attempt([&] { open_named(state_, input.name); });
        if (input.kind == Input::Kind::press) state_.show_start = false;
        if (input.kind != Input::Kind::key) return state_.attempt([&] { tools_.take(input); });
        if (input.name == "Escape") {
            tools_.let_go();
            state_.selected_vent.reset();
            state_.sandbox->stay();
            state_.show_keys = state_.show_start = false;
        }
        // A stroke belongs to one moment of one branch.
        const auto where = [this] {
            return std::tuple(state_.sandbox->time(), state_.sandbox->branch().edit, state_.panes());
        };
        const std::tuple before = where();
        if (!tools_.is_busy() || !input.name.starts_with("Ctrl+")) press_key(state_, input.name);
        if (where() != before) tools_.let_go();
        painter_.prepare();
    }

    // Seconds of a frame that the lava may take: more when no move of the camera is waiting to be shown.
    [[nodiscard]] double lava_budget() const {
        const bool in_a_hurry = painter_.camera_moves() || since_input_.wall_seconds() < idle_after;
        const bool fastest = std::isinf(speeds.at(state_.pacer.speed));
        if (window_.device()->is_software()) return in_a_hurry ? 0.012 : fastest ? 0.5 : 0.05;
        return fastest && !in_a_hurry ? 0.03 : 0.002;
    }

    bool run_and_paint(double elapsed) {
        state_.waits_for_a_vent =
            state_.waits_for_a_vent && !state_.sandbox->can_undo() && !state_.sandbox->aim();
        tell_of_a_new_branch();
        PassTimes times;
        PassTimes* const timed = state_.show_inspector ? &times : nullptr;
        const Stopwatch lava;
        const double budget = lava_budget();
        state_.sandbox->time_passes(timed);
        state_.attempt([&] {
            if (state_.dialog.kind == Dialog::Kind::none && !state_.waits_for_a_vent)
                state_.pacer.run(*state_.sandbox, elapsed, budget);
        });
        state_.sandbox->time_passes(nullptr);
        if (state_.pacer.paused || since_measure_.wall_seconds() > measuring_interval) {
            state_.sandbox->measure_flow();
            since_measure_ = {};
        }
        const double spent = std::min(lava.wall_seconds(), window_.device()->is_software() ? 0.05 : 0.002);
        state_.renderer->passes().times = timed;
        const bool busy = painter_.paint(elapsed, spent, since_input_.wall_seconds() > idle_after);
        state_.renderer->passes().times = nullptr;
        if (!times.empty()) state_.pass_times = std::move(times);
        if (busy)
            state_.frames_per_second =
                std::lerp(state_.frames_per_second, 1 / std::max(elapsed, 1e-3), std::min(2 * elapsed, 1.0));
        return busy;
    }

    void tell_of_a_new_branch() {
        const bool has_one = state_.sandbox->has_other_branch();
        if (!std::exchange(had_other_branch_, has_one) && has_one && state_.panes() == 1)
            state_.say("The future that you left is kept as the other branch. B shows both.");
    }

    void draw_panels() {
        draw_overlay(state_, tools_);
        draw_readouts(state_);
        draw_section(state_);
        draw_controls(state_);
        timeline_.draw(state_);
        settings_.draw(state_);
        start_screen_.draw(state_);
        draw_menus(state_);
        draw_dialog(state_);
        if (std::exchange(last_dialog_, state_.dialog.kind) != state_.dialog.kind) window_.hold_keys();
    }

    [[nodiscard]] std::string title() const {
        const Sandbox& sandbox = *state_.sandbox;
        return fmt::format("{}{} - {:.{}f} s{}{}{} - Scoria", printable(sandbox.scenario().name),
                           sandbox.unsaved() ? "*" : "", sandbox.time(), state_.pacer.paused ? 3 : 0,
                           state_.pacer.paused ? ", paused" : "", state_.infrared ? ", infrared" : "",
                           state_.panes() > 1 ? ", both branches" : "");
    }

    Window window_;
    State state_;
    ToolController tools_{state_};
    Painter painter_{state_};
    Timeline timeline_;
    SettingsPanel settings_;
    StartScreen start_screen_;
    VolcanoSound sound_;
    Renderer::GroundLookup last_lookup_;
    Stopwatch since_frame_;
    Stopwatch since_input_;
    Stopwatch since_measure_;
    double unpainted_ = 0;
    bool had_other_branch_ = false;
    Dialog::Kind last_dialog_ = Dialog::Kind::none;
};

// Returns the forge that was chosen in it, or nothing once it is closed.
std::string view_volcano(const ViewOptions& options) {
    Viewer viewer(options, true);
    const auto rescued = [&viewer]() -> std::string {
        if (!viewer.state().sandbox->unsaved()) return "";
        try {
            return "; what was drawn is saved as " + rescue_drawing(viewer.state());
        } catch (const std::exception& error) {
            return fmt::format("; what was drawn could not be saved: {}", error.what());
        }
    };
    const DisplayLossHandler on_display_loss(rescued);
    try {
        while (!viewer.state().closing) {
            if (DisplayLossHandler::terminal_is_gone()) throw Failure("the terminal was closed");
            viewer.frame();
        }
    } catch (const std::exception& error) {
        if (!viewer.state().sandbox->unsaved()) throw;
        throw Failure("{}{}", error.what(), rescued());
    }
    return viewer.state().next_source;
}

void time_first_minute(Viewer& viewer, const std::string& name, const TimingSink& report) {
    const Stopwatch minute;
    int frames = 0;
    for (; minute.wall_seconds() < 60; ++frames) viewer.frame();
    const World& world = viewer.state().sandbox->world();
    report({name, frames / minute.wall_seconds(), "frames/s"});
    report({name + ", simulated", world.clock.time, "s"});
    report({name + ", discharge in the largest vent", 100 * focus_of(world.conduits.at(0)).vent_share, "%"});
    report({name + ", height of the cone", landform_of(world).height, "m"});
}

// Each jump counts until its picture is on the screen.
void time_scrubbing(Viewer& viewer, const std::string& name, const TimingSink& report) {
    constexpr int jumps = 40;
    State& state = viewer.state();
    Sandbox& sandbox = *state.sandbox;
    const double end = std::max(sandbox.scenario().duration, sandbox.time());
    sandbox.go_to(end);
    std::vector<double> seconds;
    for (int i = 0; i < jumps; ++i) {
        const Stopwatch jump;
        state.go_to(end * random_unit(1, i, 0));
        do {
            viewer.frame();
        } while (sandbox.aim());
        seconds.push_back(jump.wall_seconds());
    }
    std::ranges::sort(seconds);
    report({name + ", median", seconds[jumps / 2], "s"});
    report({name + ", slowest of 40", seconds.back(), "s"});
    report({name + ", memory", static_cast<double>(sandbox.remembered_bytes()) / 1e6, "MB"});
}

}  // namespace

void view(const ViewOptions& options) {
    ViewOptions next = options;
    do {
        std::optional<ForgeScenario> forge = open_forge(next.source, next.overrides);
        next.source = forge ? view_forge(std::move(*forge), next) : view_volcano(next);
        next.overrides.clear();
    } while (!next.source.empty());
}

void time_viewer(const TimingSink& report) {
    const Stopwatch opening;
    Viewer viewer({}, false);
    State& state = viewer.state();
    const std::string name =
        fmt::format("1280x720 window{}, ", state.window.on_screen() ? "" : " off the screen");
    viewer.frame();
    report({name + "first frame", opening.wall_seconds(), "s"});
    time_first_minute(viewer, name + "first minute", report);
    time_scrubbing(viewer, name + "a jump in time", report);

    // The rest is of a larger flow, at the speed that most scenarios open with.
    state.open(open_document("fournaise"), true);
    state.auto_orbit = true;
    const auto time_frames = [&](const std::string& flow) {
        for (const Stopwatch settling; settling.wall_seconds() < 3;) viewer.frame();
        const double start = state.sandbox->time();
        const Stopwatch timed;
        int frames = 0;
        int narrowest = state.quality.width;
        for (; timed.wall_seconds() < 10; ++frames) {
            viewer.frame();
            narrowest = std::min(narrowest, state.quality.width);
        }
        report({name + flow, frames / timed.wall_seconds(), "frames/s"});
        report({name + flow + ", least width", 1.0 * narrowest, "pixels"});
        report({name + flow + ", lava", (state.sandbox->time() - start) / timed.wall_seconds(),
                "times real time"});
    };
    time_frames("young flow");
    while (state.sandbox->advance(state.sandbox->scenario().duration)) {
    }
    state.frame_eruption();
    time_frames("whole flow");

    constexpr int profiled_frames = 12;
    std::map<std::string, double> sums;
    state.show_inspector = true;
    for (int i = 0; i < profiled_frames; ++i) {
        viewer.frame();
        for (const auto& [pass, seconds] : state.pass_times) sums[pass] += seconds;
    }
    for (const Timing& pass : dearest_first({sums.begin(), sums.end()}, 1e3 / profiled_frames, "ms")) {
        if (pass.value >= 1) report({name + "a frame's " + pass.name, pass.value, pass.unit});
    }
}

}  // namespace scoria::viewer
