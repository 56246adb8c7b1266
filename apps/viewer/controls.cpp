#include <imgui.h>

#include "viewer/actions.hpp"
#include "viewer/panels.hpp"
#include "viewer/widgets.hpp"

namespace scoria::viewer {
namespace {

constexpr double message_seconds = 8;

using enum Quantity;

void draw_tool(State& state) {
    for (const Action& action : actions()) {
        if (action.menu != std::string_view("Tools")) continue;
        if (action.name == std::string_view("Blast")) ImGui::NewLine();
        button_for(state, action.name, action.key, action.is_on(state));
    }
    ImGui::NewLine();
    ToolSettings& tools = state.tools;
    if (state.tool == Tool::vent) {
        edit_value({"new vent's rate", "Discharge of the whole vent", volume_rate, 1e-4, 1e4}, tools.rate);
        edit_value(
            {"and pressure", "It fountains the higher; without any it only pours lava", stress, 0, 5e6},
            tools.pressure);
    }
    if (state.tool == Tool::blast)
        edit_value({"crater's width", "The blast has the energy that digs this", length, 0.5, 1000},
                   tools.crater_width);
    if (state.tool == Tool::raise || state.tool == Tool::lower) {
        edit_value({"brush radius", "Reach of the brush", length, 1, 2000}, tools.brush_radius);
        edit_value(
            {"rise each second", "How fast the middle of the brush moves the ground", length, 0.1, 500},
            tools.brush_rate);
    }
    if (state.tool == Tool::rocks || state.tool == Tool::trees) {
        edit_value({"brush radius", "They are scattered within this", length, 0.1, 2000},
                   tools.scatter_radius);
        edit_value({"in each dab", "How many; a stroke dabs once for each radius", number, 1, 2000},
                   tools.scatter_count);
    }
    if (state.tool == Tool::rocks) edit_value({"width", "Their median", length, 0.05, 100}, tools.rock_size);
    if (state.tool == Tool::river) {
        edit_value({"brush size", "Its radius, as a share of the picture's height", number, 0.005, 0.2},
                   tools.river_size);
        edit_value({"strength", "Multiplies what it carves, lays and pours", number, 0, 10},
                   tools.river_strength);
    }
    if (state.tool == Tool::barrier) {
        edit_value({"height", "Above the ground", length, 0.5, 200}, tools.barrier_height);
        edit_value({"width", "At least a cell is raised", length, 0.5, 500}, tools.barrier_width);
    }
}

void draw_drape_choice(State& state) {
    if (state.drapes.empty()) return;
    ImGui::Separator();
    if (choice("The scene", !state.scene.drape)) state.show_view({});
    for (const std::shared_ptr<const Drape>& drape : state.drapes) {
        if (choice(drape->legend.title, state.scene.drape == drape)) state.show_drape(drape);
    }
}

// In the middle of what the panel on the left leaves.
void draw_message(const State& state) {
    const float width = ImGui::GetIO().DisplaySize.x;
    const float left = state.show_start ? start_screen_width() + lines(1) : state.show_panels ? lines(20) : 0;
    ImGui::SetNextWindowPos({(left + width) / 2, lines(2.1F)}, ImGuiCond_Always, {0.5F, 0});
    if (begin_bare("message", true))
        wrapped(state.message, std::clamp(width - left - lines(2), lines(8), lines(30)));
    ImGui::End();
}

void draw_caption(const char* window, const char* name, const Measures& flow, float across) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({across * screen.x, screen.y - lines(timeline_lines + 0.6F)}, ImGuiCond_Always,
                            {0.5F, 1});
    if (begin_bare(window, true)) {
        accented(name);
        ImGui::SameLine();
        text(fmt::format("run-out {:.0f} m, area {:.3g} ha", flow.runout, flow.area / 1e4));
    }
    ImGui::End();
}

}  // namespace

void button_for(State& state, const char* label, const char* key, bool lit) {
    ImGui::PushStyleColor(ImGuiCol_Button,
                          ImGui::GetStyleColorVec4(lit ? ImGuiCol_ButtonActive : ImGuiCol_Button));
    if (ImGui::Button(label)) press_key(state, key);
    ImGui::PopStyleColor();
    if (ImGui::IsItemHovered()) ImGui::SetTooltip("%s", key);
    ImGui::SameLine();
}

void draw_controls(State& state) {
    if (!state.message.empty() && state.message_age.wall_seconds() < message_seconds) draw_message(state);
    if (!state.show_panels) return;
    if (const Player* const other = state.sandbox->shown_branch()) {
        draw_caption("this branch", "This branch:", state.sandbox->series().back(), 0.25F);
        draw_caption("other branch",
                     other->aim() ? "The other, catching up:" : "The other:", other->series().back(), 0.75F);
    }
    if (state.show_start) return;
    ImGui::SetNextWindowSizeConstraints(
        {0, 0}, {FLT_MAX, ImGui::GetIO().DisplaySize.y - lines(timeline_lines + 2.7F)});
    if (begin_corner("tools", 0, 0, false)) {
        ImGui::PushItemWidth(lines(8));
        draw_tool(state);
        ImGui::Separator();
        draw_vents(state);
        ImGui::PopItemWidth();
        draw_drape_choice(state);
    }
    ImGui::End();
}

}  // namespace scoria::viewer
