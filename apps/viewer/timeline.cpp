// The bar along the bottom of the window: the track of the run, and the controls of time.

#include <imgui.h>

#include "core/text.hpp"
#include "viewer/marks.hpp"
#include "viewer/panels.hpp"
#include "viewer/widgets.hpp"

namespace scoria::viewer {
namespace {

constexpr float snap_lines = 0.3F;  // from a mark, within which the pointer is on it
constexpr std::size_t most_named_marks = 6;
constexpr std::array mark_colours = {IM_COL32(255, 205, 90, 255), IM_COL32(90, 220, 255, 255),
                                     IM_COL32(170, 235, 140, 255)};

struct Ruler {
    ImVec2 corner;
    ImVec2 size;
    double first;  // s
    double last;

    [[nodiscard]] float x_of(double time) const {
        return corner.x + size.x * static_cast<float>(std::clamp((time - first) / (last - first), 0.0, 1.0));
    }
    [[nodiscard]] double time_at(float x) const {
        return std::lerp(first, last, std::clamp(1.0 * (x - corner.x) / size.x, 0.0, 1.0));
    }
    [[nodiscard]] ImVec2 at(double time, float down) const { return {x_of(time), corner.y + down * size.y}; }
};

// It ends with the scenario, unless the run has gone further or is only a sliver of it.
double end_of_ruler(const Sandbox& sandbox) {
    constexpr double least_share = 1.0 / 8;
    constexpr double shortest = 60;  // s
    const Branch& branch = sandbox.branch();
    const double run = sandbox.furthest() - branch.first;
    double length = std::max(branch.scenario.duration - branch.first, 1e-3);
    while (length < run) length *= 2;
    while (run > 0 && least_share * length > run && length > 2 * shortest) length /= 2;
    return branch.first + length;
}

void draw_track(const Ruler& ruler, const Sandbox& sandbox, std::span<const Mark> marks) {
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const auto band = [&](double until, ImU32 colour) {
        canvas.AddRectFilled(ruler.at(ruler.first, 0.45F), ruler.at(until, 0.85F), colour, lines(0.15F));
    };
    band(ruler.last, IM_COL32(255, 230, 215, 30));
    band(sandbox.branch().last, IM_COL32(130, 75, 50, 255));
    band(sandbox.time(), IM_COL32(225, 105, 35, 255));
    float drawn = -1;
    for (const Mark& mark : marks) {
        const ImVec2 tip = ruler.at(mark.time, 0.45F);
        if (mark.time > ruler.last || std::exchange(drawn, std::round(tip.x)) == std::round(tip.x)) continue;
        const float half = lines(0.25F);
        canvas.AddTriangleFilled({tip.x - half, ruler.corner.y}, {tip.x + half, ruler.corner.y}, tip,
                                 mark_colours.at(static_cast<std::size_t>(mark.kind)));
    }
    canvas.AddCircleFilled(ruler.at(sandbox.aim().value_or(sandbox.time()), 0.65F), lines(0.4F),
                           IM_COL32_WHITE);
}

// The time under the pointer, which is a mark's if one is near. It names them.
double pointed_time(const Ruler& ruler, const Branch& branch, std::span<const Mark> marks) {
    const float x = ImGui::GetIO().MousePos.x;
    const auto miss = [&](double time) { return std::abs(ruler.x_of(time) - x); };
    double time = miss(branch.last) < lines(snap_lines) ? branch.last : ruler.time_at(x);
    float least_miss = lines(snap_lines);
    std::vector<std::string> names;
    for (const Mark& mark : marks) {
        if (mark.time > ruler.last || miss(mark.time) >= lines(snap_lines)) continue;
        if (miss(mark.time) < least_miss) time = mark.time;
        least_miss = std::min(least_miss, miss(mark.time));
        if (names.size() < most_named_marks && std::ranges::count(names, mark.name()) == 0)
            names.push_back(mark.name());
    }
    ImGui::BeginTooltip();
    text(format_duration(time) + (time > branch.last ? ", not yet simulated" : ""));
    for (const std::string& name : names) text(printable(name));
    ImGui::EndTooltip();
    return time;
}

void draw_time_controls(State& state) {
    Pacer& pacer = state.pacer;
    const Sandbox& sandbox = *state.sandbox;
    button_for(state, pacer.paused ? " Play " : "Pause", "Space");
    button_for(state, "Step", ".");
    button_for(state, "Reset", "Ctrl+R");
    ImGui::SetNextItemWidth(lines(7));
    const std::string speed =
        std::isinf(speeds.at(pacer.speed)) ? "fastest" : fmt::format("{:g}×", speeds.at(pacer.speed));
    ImGui::SliderInt("##speed", &pacer.speed, 0, speeds.size() - 1, speed.c_str(), ImGuiSliderFlags_NoInput);
    ImGui::SameLine();
    const float start = ImGui::GetCursorPosX();
    const std::optional<double> aim = sandbox.aim();
    const std::string doing =
        aim            ? "going to " + format_duration(*aim)
        : pacer.paused ? "paused"
                       : fmt::format("{:.{}f}× achieved", pacer.achieved(), pacer.achieved() < 10 ? 1 : 0);
    text(fmt::format("{}  ·  {}", format_duration(sandbox.time()), doing));
    ImGui::SameLine(std::max(start + lines(12.5F), ImGui::GetWindowWidth() - lines(14.6F)));
    button_for(state, "Branches", "B", sandbox.shown_branch() != nullptr);
    button_for(state, "Infrared", "I", state.infrared);
    button_for(state, "Settings", "F2", state.show_settings);
}

}  // namespace

void Timeline::draw(State& state) {
    if (!state.show_panels) return;
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({0, screen.y - lines(timeline_lines)});
    ImGui::SetNextWindowSize({screen.x, lines(timeline_lines + 1)});
    if (ImGui::Begin("timeline", nullptr,
                     ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoFocusOnAppearing |
                         ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoScrollWithMouse)) {
        const Branch& branch = state.sandbox->branch();
        if (!held_at_ && !(ImGui::IsWindowHovered() && state.pacer.paused && end_ >= branch.last))
            end_ = end_of_ruler(*state.sandbox);
        const Ruler ruler{
            ImGui::GetCursorScreenPos(), {ImGui::GetContentRegionAvail().x, lines(1.1F)}, branch.first, end_};
        const std::vector<Mark> marks = marks_of(branch);
        ImGui::InvisibleButton("track", ruler.size);
        const bool held = ImGui::IsItemActive();
        const double time = held || ImGui::IsItemHovered() ? pointed_time(ruler, branch, marks) : 0;
        const bool moved = held && held_at_ != time;
        held_at_ = held ? std::optional(time) : std::nullopt;
        draw_track(ruler, *state.sandbox, marks);
        if (moved) state.attempt([&] { state.go_to(time); });
        draw_time_controls(state);
    }
    ImGui::End();
}

}  // namespace scoria::viewer
