#include "viewer/tool_controller.hpp"

#include <glm/geometric.hpp>

#include "systems/tephra/blast.hpp"
#include "viewer/navigation.hpp"
#include "viewer/widgets.hpp"
#include "world/heights.hpp"

namespace scoria::viewer {
namespace {

constexpr double slip = 0.3;              // lines of text that a click may move
constexpr double shortest_fissure = 1;    // m
constexpr double longest_fissure = 2000;  // m
constexpr double dab_interval = 0.08;     // s
constexpr double pour_interval = 0.1;     // s; over less, a slow pointer would often seem to be at rest
constexpr double longest_pour = 2;        // s

std::vector<Point> on_map(std::span<const glm::dvec3> places) {
    std::vector<Point> points;
    for (const glm::dvec3 place : places) points.push_back({place.x, place.y});
    return points;
}

double held(const char* forward, const char* back) {
    return (Window::is_held(forward) ? 1 : 0) - (Window::is_held(back) ? 1 : 0);
}

}  // namespace

double ToolController::lines_between(glm::dvec2 first, glm::dvec2 second) const {
    return glm::length((first - second) * glm::dvec2(state_.pane_pixels())) / lines(1);
}

std::optional<glm::dvec3> ToolController::map_at(glm::dvec2 spot) const {
    const std::optional<glm::dvec3> place = state_.renderer->ground_at(spot);
    const Raster& terrain = *state_.sandbox->world().terrain;
    if (!place || !terrain.grid.contains(Point{place->x, place->y})) return std::nullopt;
    const CellIndex cell = terrain.grid.cell_at({place->x, place->y});
    return terrain.has_data(cell.column, cell.row) ? place : std::nullopt;
}

std::optional<std::size_t> ToolController::vent_near(glm::dvec2 spot) const {
    const World& world = state_.sandbox->world();
    const glm::dvec2 scale = glm::dvec2(state_.pane_pixels()) / (1.0 * lines(1));
    SurfaceHeights heights(world);
    const auto shown = [&](Point point) {
        const glm::dvec2 at =
            scale * state_.scene.camera.spot_of({point.x, point.y, heights.at(point)}, state_.aspect())
                        .value_or(glm::dvec2(-9));
        return Point{at.x, at.y};
    };
    for (std::size_t vent = 0; vent < world.vents.size(); ++vent) {
        const std::vector<Point>& path = world.vents[vent].path;
        for (std::size_t i = 0; i < path.size() && state_.sandbox->is_open(vent); ++i) {
            const Point pointer{spot.x * scale.x, spot.y * scale.y};
            if (distance_to_segment(pointer, shown(path[i]), shown(path[std::min(i + 1, path.size() - 1)])) <
                0.7)
                return vent;
        }
    }
    return std::nullopt;
}

void ToolController::take(Input input) {
    input.spot.x *= state_.panes();
    if (gesture_ == Gesture::none) on_other_branch_ = state_.panes() > 1 && input.spot.x >= 1;
    if (on_other_branch_) input.spot.x -= 1;
    Camera& camera = state_.scene.camera;
    if (input.kind == Input::Kind::press && gesture_ == Gesture::none) press(input);
    if (input.kind == Input::Kind::move) move(input.spot);
    if (input.kind == Input::Kind::release && input.button == button_) release();
    if (input.kind != Input::Kind::wheel) return;
    zoom(camera, state_.renderer->ground_at(input.spot).value_or(camera.target), std::pow(0.8, input.turns));
    settle(camera, state_.sandbox->world());
}

void ToolController::press(const Input& input) {
    const Camera& camera = state_.scene.camera;
    button_ = input.button;
    tool_ = state_.tool;
    pressed_at_ = spot_ = last_corner_ = input.spot;
    dragged_ = dabbed_ = false;
    brushed_ = dab_interval;
    length_ = 0;
    stroke_.clear();
    if (input.button == Input::Button::middle || input.shift) {
        gesture_ = Gesture::pan;
        grip_ = state_.renderer->ground_at(spot_).value_or(
            camera.eye() + camera.distance * camera.ray(spot_, state_.aspect()));
    } else if (input.button == Input::Button::right || input.alt || state_.tool == Tool::look) {
        gesture_ = Gesture::orbit;
    } else if (on_other_branch_) {
        state_.say("That is the other branch. Draw on the left, or swap them with X.");
    } else if (const std::optional<glm::dvec3> place = map_at(spot_)) {
        if (tool_ == Tool::blast) {
            state_.sandbox->add_event({.position = {place->x, place->y},
                                       .blast = Blast::of_radius({}, state_.tools.crater_width / 2).energy});
            state_.unheard_blasts.push_back(*place);
            if (state_.pacer.paused) state_.say("Space lets it fly.");
            return;
        }
        gesture_ = tool_ == Tool::vent || tool_ == Tool::barrier || tool_ == Tool::section ? Gesture::draw
                                                                                           : Gesture::brush;
        if (tool_ == Tool::river) gesture_ = Gesture::river;
        since_pour_ = {};
        stroke_.push_back(*place);
        if (gesture_ == Gesture::brush) dab();
    } else {
        state_.say("That is off the map. The land around it is only scenery.");
    }
}

void ToolController::move(glm::dvec2 spot) {
    Camera& camera = state_.scene.camera;
    dragged_ = dragged_ || lines_between(spot, pressed_at_) > slip;
    if (gesture_ == Gesture::none || !dragged_) return;
    const glm::dvec2 drag = spot - std::exchange(spot_, spot);
    if (gesture_ == Gesture::orbit) orbit(camera, drag);
    if (gesture_ == Gesture::pan) pan(camera, grip_, spot, state_.aspect());
    if (gesture_ == Gesture::orbit || gesture_ == Gesture::pan) settle(camera, state_.sandbox->world());
    if (gesture_ == Gesture::river) extend_stroke(spot);
    if (gesture_ == Gesture::draw && lines_between(spot, last_corner_) > 0.8) extend_stroke(spot);
}

void ToolController::extend_stroke(glm::dvec2 spot) {
    const std::optional<glm::dvec3> place = map_at(spot);
    const double room = tool_ == Tool::vent ? longest_fissure - length_ : infinity;
    if (!place || room <= 0) return;
    const double further = glm::distance(glm::dvec2(*place), glm::dvec2(stroke_.back()));
    if (further == 0) return;
    stroke_.push_back(stroke_.back() + std::min(room / further, 1.0) * (*place - stroke_.back()));
    length_ += further;
    last_corner_ = spot;
}

void ToolController::release() {
    const Gesture gesture = std::exchange(gesture_, Gesture::none);
    if (gesture == Gesture::river) return pour();
    if (gesture == Gesture::none || gesture == Gesture::brush || button_ != Input::Button::left) return;
    if (!dragged_ && tool_ != Tool::barrier && tool_ != Tool::section) {
        state_.selected_vent = vent_near(pressed_at_);
        if (state_.selected_vent) return;
    }
    if (gesture != Gesture::draw) return;
    if (dragged_) extend_stroke(spot_);
    if (length_ < shortest_fissure) stroke_.resize(1);
    Sandbox& sandbox = *state_.sandbox;
    if (tool_ == Tool::vent) {
        state_.selected_vent = sandbox.open_vent(on_map(stroke_), state_.tools.rate, state_.tools.pressure);
        const std::string what =
            stroke_.size() > 1 ? fmt::format("a fissure of {:.0f} m", std::min(length_, longest_fissure))
                               : "a vent";
        state_.say(fmt::format("Opened {}{}", what, state_.pacer.paused ? ". Space lets it erupt." : ""));
    } else if (tool_ == Tool::section) {
        state_.section = stroke_.size() > 1 ? on_map(stroke_) : std::vector<Point>();
    } else if (stroke_.size() > 1) {
        sandbox.add_event({.height = state_.tools.barrier_height,
                           .line = coordinates_of(on_map(stroke_)),
                           .width = state_.tools.barrier_width});
    }
}

void ToolController::scatter() {
    const ToolSettings& tools = state_.tools;
    const std::optional<glm::dvec3> place = map_at(spot_);
    if (!place || (dabbed_ && glm::distance(*place, stroke_.back()) <
                                  std::max(tools.scatter_radius, 2 * tools.rock_size)))
        return;
    stroke_.back() = *place;
    EventSettings dab{.position = {place->x, place->y}, .radius = tools.scatter_radius};
    (tool_ == Tool::rocks ? dab.rocks : dab.trees) = std::lround(tools.scatter_count);
    if (tool_ == Tool::rocks) dab.size = tools.rock_size;
    state_.sandbox->add_event(dab, std::exchange(dabbed_, true));
    if (tool_ == Tool::rocks && !std::exchange(state_.pacer.short_ticks, true))
        state_.say("Ticks are short from now on, so that rocks tumble. K turns that off.");
}

// All that the pointer has drawn since the last time becomes one stroke.
void ToolController::pour() {
    const std::vector<Point> path = on_map(stroke_);
    const double duration =
        std::clamp(std::exchange(since_pour_, {}).wall_seconds(), dab_interval / 4, longest_pour);
    const double radius = state_.river_radius(stroke_.back());
    stroke_ = {stroke_.back()};
    if (!map_at(spot_) && path.size() == 1) return;
    const double tempo = std::min(speeds.at(state_.pacer.speed), speeds.at(speeds.size() - 2));
    state_.sandbox->draw({.radius = radius,
                          .stroke = coordinates_of(path),
                          .duration = duration,
                          .strength = state_.tools.river_strength},
                         tempo, std::exchange(dabbed_, true));
}

void ToolController::dab() {
    if (tool_ == Tool::rocks || tool_ == Tool::trees) return scatter();
    const double rise =
        state_.tools.brush_rate * std::exchange(brushed_, 0.0) * (tool_ == Tool::raise ? 1 : -1);
    if (const std::optional<glm::dvec3> place = map_at(spot_))
        state_.sandbox->add_event(
            {.raise = rise, .position = {place->x, place->y}, .radius = state_.tools.brush_radius},
            std::exchange(dabbed_, true));
}

void ToolController::hold(double elapsed) {
    elapsed = std::min(elapsed, 0.3);
    if (gesture_ == Gesture::brush && (brushed_ += elapsed) >= dab_interval) dab();
    if (gesture_ == Gesture::river && since_pour_.wall_seconds() >= pour_interval) pour();
    Camera& camera = state_.scene.camera;
    const glm::dvec3 way(held("D", "A"), held("W", "S"), held("E", "Q"));
    const glm::dvec2 turn(held("Right", "Left") + (state_.auto_orbit && !is_busy() ? 0.12 : 0),
                          held("Up", "Down"));
    if (way == glm::dvec3(0) && turn == glm::dvec2(0)) return;
    fly(camera, 0.5 * elapsed * way);
    orbit(camera, 0.2 * elapsed * turn);
    settle(camera, state_.sandbox->world());
}

std::span<const glm::dvec3> ToolController::stroke() const {
    return gesture_ == Gesture::draw ? std::span<const glm::dvec3>(stroke_) : std::span<const glm::dvec3>();
}

}  // namespace scoria::viewer
