#include "viewer/painter.hpp"

namespace scoria::viewer {
namespace {

// Seconds of work in a frame. The first leaves room for the panels within 5 frames a second.
constexpr double software_aim = 0.15;
constexpr double hardware_aim = 1.0 / 135;
constexpr double fade_seconds = 0.4;
constexpr float lens_radius = 0.2F;

}  // namespace

Painter::Painter(State& state)
    : state_(state),
      software_(state.window.device()->is_software()),
      governor_(software_ ? software_aim : hardware_aim, software_) {}

void Painter::prepare() {
    const auto follow = [this](const World& world, std::shared_ptr<const Raster>& terrain,
                               std::unique_ptr<Renderer>& renderer) {
        if (terrain == world.terrain) return;
        renderer.reset();
        renderer = std::make_unique<Renderer>(state_.window.device(), world);
        terrain = world.terrain;
        state_.look_changed = true;
    };
    follow(state_.sandbox->world(), terrain_, state_.renderer);
    if (const Player* const other = state_.sandbox->shown_branch()) {
        follow(other->simulation().world(), other_terrain_, state_.other_renderer);
    } else if (!state_.sandbox->has_other_branch()) {
        state_.other_renderer.reset();
        other_terrain_.reset();
    }
}

std::vector<Painter::Pane> Painter::panes() const {
    std::vector<Pane> all = {{*state_.renderer, state_.sandbox->simulation()}};
    if (const Player* const other = state_.sandbox->shown_branch())
        all.push_back({*state_.other_renderer, other->simulation()});
    return all;
}

bool Painter::has_no_picture() const {
    return std::ranges::any_of(panes(), [](const Pane& pane) { return pane.renderer.samples() == 0; });
}

void Painter::show() const {
    const glm::ivec2 window = state_.window.pixels();
    int left = 0;
    for (const Pane& pane : panes()) {
        const int width = left == 0 ? state_.pane_pixels().x : window.x - left;
        pane.renderer.show({std::exchange(left, left + width), 0, width, window.y});
    }
}

// The other branch takes this one's exposure, so that they can be compared.
void Painter::develop(float adaptation) const {
    state_.renderer->develop(state_.scene, adaptation);
    if (state_.panes() == 1) return;
    state_.other_renderer->set_exposure(state_.renderer->exposure());
    state_.other_renderer->develop(state_.scene, 0);
}

// Whether the infrared has changed, which needs no new sample.
bool Painter::fade(double elapsed) {
    Scene& scene = state_.scene;
    const std::tuple before(scene.infrared, scene.lens, scene.lens_radius);
    scene.infrared =
        std::clamp(scene.infrared + static_cast<float>((state_.infrared ? elapsed : -elapsed) / fade_seconds),
                   0.0F, 1.0F);
    const std::optional<glm::dvec2> pointer =
        state_.lens && !scene.view.in_false_colour() ? state_.pointer() : std::nullopt;
    scene.lens = pointer.value_or(glm::dvec2(0));
    scene.lens_radius = pointer ? lens_radius : 0;
    return before != std::tuple(scene.infrared, scene.lens, scene.lens_radius);
}

// Whether either has changed. It fits the legend to this branch's, but only once a second while that runs.
bool Painter::follow_worlds(bool running) {
    Stamps worlds;
    for (const Pane& pane : panes())
        worlds.emplace_back(pane.simulation.world().pool.identity(), pane.simulation.world().revision);
    if (std::exchange(worlds_, worlds) == worlds) return false;
    Scene& scene = state_.scene;
    if (scene.legend && !scene.drape && (!running || since_legend_.wall_seconds() > 1)) {
        scene.legend = legend_of(scene.view, state_.sandbox->world());
        since_legend_ = {};
    }
    return true;
}

bool Painter::paint(double elapsed, double spent, bool input_is_idle) {
    prepare();
    Scene& scene = state_.scene;
    const Simulation& simulation = state_.sandbox->simulation();
    const glm::ivec2 size = state_.pane_pixels();
    const bool running = !state_.pacer.paused && !state_.waits_for_a_vent;
    const bool moving =
        follow_worlds(running) || camera_moves() || state_.look_changed || size != size_ || running;
    if (running) scene.seconds += std::min(elapsed, 0.3);
    scene.spray_time = spray_clock_.follow(simulation.time(), running ? std::min(elapsed, 0.3) : 0);
    const bool faded = fade(elapsed);
    const Quality full{size.x, size.y};
    const bool clean = state_.quality == full && state_.renderer->samples() >= (software_ ? 8 : 128);
    const Stopwatch drawing;
    bool sampled = true;
    if (moving) {
        state_.quality = governor_.quality(state_.window.pixels().x, size.y);
        state_.quality.width = std::max(state_.quality.width / state_.panes(), 1);
        for (const Pane& pane : panes())
            pane.renderer.add_sample(frame_of(pane.simulation), scene, state_.quality,
                                     Renderer::History::reproject);
    } else if (!clean && !faded && (input_is_idle || !software_)) {
        // On a software driver this takes seconds, so it gives way to input.
        sampled = std::ranges::all_of(panes(), [&](const Pane& pane) {
            return pane.renderer.add_sample(frame_of(pane.simulation), scene, full,
                                            Renderer::History::average,
                                            software_ ? Window::has_input : nullptr);
        });
        if (sampled) state_.quality = full;
    } else {
        sampled = false;
    }
    if (sampled || faded) develop(state_.look_changed ? 1 : static_cast<float>(-std::expm1(-3 * elapsed)));
    if (moving) {
        Device::finish();
        governor_.learn(spent + drawing.wall_seconds(), drawing.wall_seconds());
    }
    camera_ = scene.camera;
    size_ = size;
    state_.look_changed = false;
    return sampled || faded;
}

}  // namespace scoria::viewer
