#include <imgui.h>

#include "viewer/legend.hpp"
#include "viewer/panels.hpp"
#include "viewer/widgets.hpp"
#include "world/heights.hpp"

namespace scoria::viewer {
namespace {

constexpr ImU32 bright = IM_COL32(255, 255, 255, 230);
constexpr ImU32 faint = IM_COL32(255, 255, 255, 70);
constexpr ImU32 marked = IM_COL32(90, 220, 255, 255);

// A spot of this branch's picture.
ImVec2 on_screen(const State& state, glm::dvec2 spot) {
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    return {static_cast<float>(spot.x / state.panes()) * size.x, static_cast<float>(spot.y) * size.y};
}

// Follows the ground, in so many pieces to each leg.
void draw_path(const State& state, std::span<const Point> path, int pieces, ImU32 colour, float thickness) {
    ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
    SurfaceHeights heights(state.sandbox->world());
    for (int i = 0; i <= pieces * (static_cast<int>(path.size()) - 1); ++i) {
        const std::size_t leg = i / pieces;
        const Point point =
            between(path[leg], path[std::min(leg + 1, path.size() - 1)], 1.0 * (i % pieces) / pieces);
        const std::optional<glm::dvec2> spot =
            state.scene.camera.spot_of({point.x, point.y, heights.at(point)}, state.aspect());
        if (!spot) {
            canvas.PathStroke(colour, 0, thickness);
        } else if (path.size() == 1) {
            canvas.AddCircle(on_screen(state, *spot), lines(0.45F), colour, 16, thickness);
        } else {
            canvas.PathLineTo(on_screen(state, *spot));
        }
    }
    canvas.PathStroke(colour, 0, thickness);
}

double reach_of(const State& state, glm::dvec3 place) {
    const Tool tool = state.tool;
    const ToolSettings& tools = state.tools;
    if (tool == Tool::river) return state.river_radius(place);
    if (tool == Tool::blast) return tools.crater_width / 2;
    if (tool == Tool::rocks || tool == Tool::trees) return tools.scatter_radius;
    return tool == Tool::raise || tool == Tool::lower ? tools.brush_radius : 0;
}

void draw_tool(const State& state, const ToolController& tools) {
    std::vector<Point> path;
    for (const glm::dvec3 corner : tools.stroke()) path.push_back({corner.x, corner.y});
    if (!path.empty()) draw_path(state, path, 1, marked, lines(0.16F));
    if (!state.under_pointer || state.tool == Tool::look) return;

    const Point pointer{state.under_pointer->x, state.under_pointer->y};
    const Grid& grid = state.sandbox->world().grid();
    if (!grid.contains(pointer)) {
        const std::array edge = {Point{grid.west, grid.north}, Point{grid.east(), grid.north},
                                 Point{grid.east(), grid.south()}, Point{grid.west, grid.south()},
                                 Point{grid.west, grid.north}};
        draw_path(state, edge, 48, faint, 1);
    } else if (const double radius = reach_of(state, *state.under_pointer); radius > 0) {
        std::array<Point, 41> ring{};
        for (int i = 0; i <= 40; ++i) {
            ring.at(i) = {pointer.x + radius * std::cos(9 * degree * i),
                          pointer.y + radius * std::sin(9 * degree * i)};
        }
        draw_path(state, ring, 1, bright, lines(0.1F));
    }
}

}  // namespace

void draw_overlay(const State& state, const ToolController& tools) {
    const Scene& scene = state.scene;
    if (scene.lens_radius > 0) {
        ImGui::GetBackgroundDrawList()->AddCircle(on_screen(state, scene.lens),
                                                  scene.lens_radius * ImGui::GetIO().DisplaySize.y, bright,
                                                  96, lines(0.12F));
    }
    const float lines_below = state.show_panels ? timeline_lines + (state.panes() > 1 ? 2.6F : 0) : 0;
    if (scene.legend || state.infrared || state.lens)
        draw_legend(scene.legend.value_or(infrared_legend()), false, lines_below);
    ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
    const ImVec2 corner = on_screen(state, {1, 1});
    if (state.panes() > 1) canvas.AddLine({corner.x, 0}, corner, IM_COL32_BLACK, lines(0.2F));
    canvas.PushClipRect({0, 0}, corner);
    draw_tool(state, tools);
    if (!state.section.empty()) {
        draw_path(state, state.section, 8, bright, lines(0.12F));
        draw_path(state, std::span(state.section).first(1), 1, bright, lines(0.12F));  // its left end
    }
    for (const Command& command : state.sandbox->branch().setup.commands) {
        const Wall* const wall = command.change.as<Wall>();
        if (wall != nullptr && state.show_panels && command.time <= state.sandbox->time())
            draw_path(state, wall->path, 8, faint, lines(0.07F));
    }
    const std::vector<Vent>& vents = state.sandbox->world().vents;
    for (std::size_t i = 0; i < vents.size() && state.show_panels; ++i) {
        const bool selected = state.selected_vent == i;
        if (state.sandbox->is_open(i))
            draw_path(state, vents[i].path, 2, selected ? marked : faint, lines(selected ? 0.12F : 0.07F));
    }
    canvas.PopClipRect();
}

}  // namespace scoria::viewer
