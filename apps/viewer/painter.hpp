#pragma once

#include "viewer/governor.hpp"
#include "viewer/state.hpp"

namespace scoria::viewer {

/// Decides what the renderer does in each frame: a quick sample while anything moves, and then, once all is
/// at rest and there is no input, samples at full size until the picture is clean.
class Painter {
public:
    explicit Painter(State& state);

    /// Makes sure that the state has a renderer of its terrain for each branch that is shown.
    void prepare();

    /// Draws, and says whether there is more to do without new input. `spent` is what the frame has taken so
    /// far.
    bool paint(double elapsed, double spent, bool input_is_idle);

    /// Puts the pictures into the window.
    void show() const;

    [[nodiscard]] bool has_no_picture() const;
    [[nodiscard]] bool camera_moves() const { return state_.scene.camera != camera_; }

private:
    struct Pane {
        Renderer& renderer;
        const Simulation& simulation;
    };
    using Stamps = std::vector<std::pair<std::uint64_t, std::uint64_t>>;

    [[nodiscard]] std::vector<Pane> panes() const;
    bool follow_worlds(bool running);
    bool fade(double elapsed);
    void develop(float adaptation) const;

    State& state_;
    bool software_;
    Governor governor_;
    SprayClock spray_clock_;
    std::shared_ptr<const Raster> terrain_;
    std::shared_ptr<const Raster> other_terrain_;
    Camera camera_;
    Stamps worlds_;
    glm::ivec2 size_{0};
    Stopwatch since_legend_;
};

}  // namespace scoria::viewer
