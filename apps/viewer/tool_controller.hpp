#pragma once

#include "viewer/state.hpp"

namespace scoria::viewer {

/// Turns what the pointer and the held keys do into moves of the camera and strokes of the tool.
class ToolController {
public:
    explicit ToolController(State& state) : state_(state) {}

    void take(Input input);

    /// What goes on while something is held, over so many seconds.
    void hold(double elapsed);

    /// Drops the stroke in progress.
    void let_go() { gesture_ = Gesture::none; }

    /// The fissure, barrier or section that is being drawn.
    [[nodiscard]] std::span<const glm::dvec3> stroke() const;

    [[nodiscard]] bool is_busy() const { return gesture_ != Gesture::none; }

private:
    enum class Gesture { none, orbit, pan, draw, brush, river };

    void press(const Input& input);
    void move(glm::dvec2 spot);
    void release();
    void extend_stroke(glm::dvec2 spot);
    void dab();
    void scatter();
    void pour();
    [[nodiscard]] std::optional<glm::dvec3> map_at(glm::dvec2 spot) const;
    [[nodiscard]] std::optional<std::size_t> vent_near(glm::dvec2 spot) const;
    [[nodiscard]] double lines_between(glm::dvec2 first, glm::dvec2 second) const;

    State& state_;
    Gesture gesture_ = Gesture::none;
    Tool tool_ = Tool::look;  // when it began
    Input::Button button_ = Input::Button::left;
    glm::dvec2 pressed_at_{0};
    glm::dvec2 spot_{0};
    bool on_other_branch_ = false;  // whose picture the spots are in
    bool dragged_ = false;
    glm::dvec3 grip_{0};
    std::vector<glm::dvec3> stroke_;
    glm::dvec2 last_corner_{0};
    double length_ = 0;   // m of the stroke
    double brushed_ = 0;  // s since the last dab
    bool dabbed_ = false;
    Stopwatch since_pour_;
};

}  // namespace scoria::viewer
