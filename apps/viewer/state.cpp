#include "viewer/state.hpp"

#include <malloc.h>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "core/text.hpp"
#include "render/framing.hpp"
#include "scenario/setting_text.hpp"
#include "viewer/recent_work.hpp"
#include "world/heights.hpp"

namespace scoria::viewer {
namespace {

constexpr double head_start = 0.05;  // of an example's duration

template <class Owner>
void add_changes(const std::string& prefix, SettingTable<Owner> table, const Owner& before, const Owner& now,
                 std::vector<std::string>& assignments) {
    for (const Setting<Owner>& setting : table) {
        const std::string text = setting_text(row_of(setting, now));
        if (text != setting_text(row_of(setting, before)))
            assignments.push_back(fmt::format("{}{}={}", prefix, setting.info.key, text));
    }
}

void arrange(State& state, const ViewerSettings& settings) {
    state.tool = static_cast<Tool>(std::ranges::find(tool_names, settings.tool) - tool_names.begin());
    state.show_view(view_named(settings.view));
    state.show_panels = settings.panels;
    const auto miss = [&](double speed) { return std::abs(std::log(speed / settings.speed)); };
    state.pacer.speed = static_cast<int>(std::ranges::min_element(speeds, {}, miss) - speeds.begin());
}

// With north up, and from high enough to read it as a map.
void frame_drape(const Drape& drape, State& state) {
    constexpr double pitch = 55 * degree;
    constexpr glm::dvec2 clear_of_panels(0.27, 0.4);  // from the middle of the picture
    constexpr double step_back = 1.1;
    const Grid& grid = drape.values.grid;
    SurfaceHeights heights(state.sandbox->world());
    const auto ground_at = [&heights](double x, double y) { return glm::dvec3(x, y, heights.at({x, y})); };
    const std::array corners = {ground_at(grid.west, grid.north), ground_at(grid.east(), grid.north),
                                ground_at(grid.west, grid.south()), ground_at(grid.east(), grid.south())};
    Camera& camera = state.scene.camera;
    camera = {(corners[0] + corners[1] + corners[2] + corners[3]) / 4.0, 20 * grid.cell_size, 0, pitch,
              camera.field_of_view};
    const auto is_in_view = [&](glm::dvec3 corner) {
        const glm::dvec2 off = glm::abs(camera.spot_of(corner, state.aspect()).value_or(glm::dvec2(0)) - 0.5);
        return off.x < clear_of_panels.x && off.y < clear_of_panels.y;
    };
    while (camera.distance < farthest_coordinate && !std::ranges::all_of(corners, is_in_view))
        camera.distance *= step_back;
}

const char* first_advice(const State& state, const Document& document) {
    if (document.is_bare_terrain) return "Click on the ground to place a vent, or drag to open a fissure.";
    if (document.is_an_ensemble) return "C shows the next map. Space runs the first member over it.";
    if (!state.drapes.empty()) return "Drag along the timeline to go back. C shows when the lava arrived.";
    if (state.tool == Tool::river)
        return "Drag fast to carve a canyon, slowly to build a delta. M switches between map and scene, and "
               "Tab shows the panels.";
    return "Drag on the ground to open a fissure. F1 lists the keys.";
}

}  // namespace

State::State(Window& open_window, BackendRequest request)
    : window(open_window), backend(request), pacer(open_window.device()->is_software() ? 6 : 120) {}

void State::open(Document document, bool under_way) {
    Source& source = document.source;
    const std::vector<std::string> warnings = source.warnings;
    const Backend chosen = backend_beside(window.device(), backend, source.saved ? source.saved->backend : "",
                                          0, workload_of(source.setup, source.scenario.duration))
                               .backend;
    std::unique_ptr<Sandbox> opened = std::make_unique<Sandbox>(std::move(source), chosen);
    for (int part = 1; under_way && part <= 20; ++part) {
        while (opened->advance(head_start * opened->scenario().duration * part / 20)) {
        }
        opened->measure_flow();
    }
    sandbox = std::move(opened);
    malloc_trim(0);  // or the last world's undo history would stay in the process as holes
    drapes = std::move(document.drapes);
    waits_for_a_vent = document.is_bare_terrain;
    show_start = false;
    pacer.paused = !sandbox->folder().empty() || document.is_an_ensemble;
    pacer.short_ticks = false;
    scene.look = sandbox->scenario().look;
    selected_vent.reset();
    under_pointer.reset();
    section.clear();
    const double cell_size = sandbox->world().grid().cell_size;
    tools = {std::min(tools.rate, 2.5 * cell_size),
             10 * cell_size,
             2 * cell_size,
             std::min(2 * cell_size, 20.0),
             2.5 * cell_size,
             std::min(3e4 * cell_size, 2e5),
             12 * cell_size,
             5 * cell_size};
    frame_eruption();
    arrange(*this, sandbox->scenario().viewer);
    if (document.is_an_ensemble) {
        tool = Tool::look;
        show_drape(drapes.at(0));
        frame_drape(*drapes.at(0), *this);
    }
    say(!warnings.empty() ? joined(warnings, "; ") : first_advice(*this, document));
    if (!document.path.empty()) add_to_recent_work(document.path);
}

void State::go_to(double time) {
    pacer.paused = true;
    sandbox->go_to(time, seeking_budget);
}

void State::attempt(const std::function<void()>& action) {
    try {
        action();
    } catch (const std::runtime_error& error) {
        (dialog.kind == Dialog::Kind::none ? message : dialog.error) = printable(error.what());
        message_age = {};
    }
}

void State::say(std::string text) {
    message = printable(std::exchange(text, ""));
    message_age = {};
}

void State::frame_eruption() {
    scene.camera = framed_camera(sandbox->world(), scene.look.camera, aspect());
    look_changed = true;
}

void State::show_view(const View& view) {
    infrared = view.kind == View::Kind::thermal;
    scene.view = infrared ? View() : view;  // infrared is faded in over the final view
    scene.legend = legend_of(scene.view, sandbox->world());
    scene.drape.reset();
    look_changed = true;
}

void State::show_drape(std::shared_ptr<const Drape> drape) {
    show_view({});
    scene.view = {"drape", View::Kind::drape};
    scene.legend = drape->legend;
    scene.drape = std::move(drape);
}

glm::ivec2 State::pane_pixels() const {
    return {std::max(window.pixels().x / panes(), 1), window.pixels().y};
}

std::optional<glm::dvec2> State::pointer() const {
    std::optional<glm::dvec2> spot = window.pointer();
    if (spot) spot->x = std::fmod(spot->x * panes(), 1.0);
    return spot;
}

double State::aspect() const {
    const glm::dvec2 size = pane_pixels();
    return size.x / size.y;
}

double State::river_radius(glm::dvec3 place) const {
    const Camera& camera = scene.camera;
    const double height =
        2 * std::tan(camera.field_of_view / 2) * glm::dot(place - camera.eye(), camera.forward());
    return std::clamp(tools.river_size * height, 1.5 * sandbox->world().grid().cell_size, 1e5);
}

std::vector<std::string> State::look_assignments() const {
    const Look& before = sandbox->scenario().look;
    std::vector<std::string> assignments;
    add_changes("camera.", camera_settings_table(), before.camera, scene.look.camera, assignments);
    add_changes("sky.", sky_settings_table(), before.sky, scene.look.sky, assignments);
    add_changes("scenery.", scenery_settings_table(), before.scenery, scene.look.scenery, assignments);
    if (scene.look.fire) {
        if (!before.fire) assignments.emplace_back("fire={}");
        add_changes("fire.", plume_settings_table(), before.fire.value_or(PlumeSettings()), *scene.look.fire,
                    assignments);
    }
    const Camera& camera = scene.camera;
    assignments.push_back(fmt::format("camera.target=[{:.2f}, {:.2f}]", camera.target.x, camera.target.y));
    assignments.push_back(fmt::format("camera.distance={:.2f}", std::clamp(camera.distance, 0.5, 3e5)));
    assignments.push_back(fmt::format("camera.bearing=\"{:.2f} deg\"", camera.bearing / degree));
    assignments.push_back(fmt::format("camera.pitch=\"{:.2f} deg\"", camera.pitch / degree));
    return assignments;
}

}  // namespace scoria::viewer
