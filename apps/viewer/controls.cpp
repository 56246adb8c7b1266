#include <imgui.h>

#include "viewer/actions.hpp"
#include "viewer/panels.hpp"
#include "viewer/widgets.hpp"

namespace scoria::viewer {
namespace {

constexpr double message_seconds = 8;

using enum Quantity;

void button_for(State& state, const char* label, const char* key, bool lit = false) {
    ImGui::PushStyleColor(ImGuiCol_Button,
                          ImGui::GetStyleColorVec4(lit ? ImGuiCol_ButtonActive : ImGuiCol_Button));
    if (ImGui::Button(label)) press_key(state, key);
    ImGui::PopStyleColor();
    if (ImGui::IsItemHovered()) ImGui::SetTooltip("%s", key);
    ImGui::SameLine();
}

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

void draw_time_bar(State& state) {
    Pacer& pacer = state.pacer;
    button_for(state, pacer.paused ? " Play " : "Pause", "Space");
    button_for(state, "Step", ".");
    button_for(state, "Reset", "Ctrl+R");
    ImGui::SetNextItemWidth(lines(9));
    const std::string speed =
        std::isinf(speeds.at(pacer.speed)) ? "fastest" : fmt::format("{:g}×", speeds.at(pacer.speed));
    ImGui::SliderInt("##speed", &pacer.speed, 0, speeds.size() - 1, speed.c_str(), ImGuiSliderFlags_NoInput);
    ImGui::SameLine();
    const float start = ImGui::GetCursorPosX();
    text(fmt::format(
        "{}  ·  {}", format_duration(state.sandbox->time()),
        pacer.paused ? "paused"
                     : fmt::format("{:.{}f}× achieved", pacer.achieved(), pacer.achieved() < 10 ? 1 : 0)));
    ImGui::SameLine(start + lines(12.5F));
    button_for(state, "Infrared", "I", state.infrared);
    button_for(state, "Settings", "F2", state.show_settings);
}

}  // namespace

void draw_controls(State& state) {
    if (!state.message.empty() && state.message_age.wall_seconds() < message_seconds) {
        if (begin_corner("message", 0.5F, 0, true)) wrapped(state.message, lines(30));
        ImGui::End();
    }
    if (!state.show_panels) return;
    if (begin_corner("tools", 0, 0, false)) {
        ImGui::PushItemWidth(lines(8));
        draw_tool(state);
        ImGui::Separator();
        draw_vents(state);
        ImGui::PopItemWidth();
    }
    ImGui::End();
    const bool clears_readouts = ImGui::GetIO().DisplaySize.x > lines(73);
    if (begin_corner("time", clears_readouts ? 0.5F : 0, 1, false)) draw_time_bar(state);
    ImGui::End();
}

}  // namespace scoria::viewer
