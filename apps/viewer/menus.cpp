#include <imgui.h>

#include "scenario/examples.hpp"
#include "viewer/actions.hpp"
#include "viewer/files.hpp"
#include "viewer/panels.hpp"
#include "viewer/widgets.hpp"

namespace scoria::viewer {
namespace {

constexpr std::array gestures = std::to_array<std::array<const char*, 2>>({
    {"Left drag", "Use the tool: a fissure, a brush, a barrier"},
    {"Left click", "Select a vent, or open one with the vent tool"},
    {"Right drag, Alt+drag, arrows", "Orbit"},
    {"Middle drag, Shift+drag", "Pan"},
    {"Wheel", "Zoom to the pointer"},
    {"W A S D, Q E", "Fly; down and up"},
    {"Escape", "Drop the stroke or the selection; stop a jump"},
    {"Ctrl+click a slider", "Type its value"},
});

void draw_actions(State& state, std::string_view menu) {
    for (const Action& action : actions()) {
        const bool on = action.is_on != nullptr && action.is_on(state);
        const bool possible = action.is_possible == nullptr || action.is_possible(state);
        if (action.menu == menu && ImGui::MenuItem(action.name, action.key, on, possible))
            press_key(state, action.key);
    }
}

void draw_views(State& state) {
    if (!ImGui::BeginMenu("False colour")) return;
    for (const View& view : all_views()) {
        const bool chosen = view.name == (state.infrared ? "thermal" : state.scene.view.name);
        if (ImGui::MenuItem(view.name.c_str(), view.title.c_str(), chosen)) state.show_view(view);
    }
    ImGui::EndMenu();
}

void draw_keys(State& state) {
    ImGui::SetNextWindowPos(ImGui::GetMainViewport()->GetCenter(), ImGuiCond_Appearing, {0.5F, 0.5F});
    if (ImGui::Begin("Keys", &state.show_keys,
                     ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoCollapse) &&
        ImGui::BeginTable("keys", 4, ImGuiTableFlags_RowBg | ImGuiTableFlags_SizingFixedFit)) {
        std::vector<std::array<const char*, 2>> rows(gestures.begin(), gestures.end());
        for (const Action& action : actions()) rows.push_back({action.key, action.name});
        const std::size_t half = (rows.size() + 1) / 2;
        rows.resize(2 * half, {"", ""});
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const std::array<const char*, 2>& row = rows[i / 2 + i % 2 * half];
            ImGui::TableNextColumn();
            accented(row[0]);
            ImGui::TableNextColumn();
            text(row[1]);
        }
        ImGui::EndTable();
    }
    ImGui::End();
}

}  // namespace

void draw_menus(State& state) {
    if (state.show_keys) draw_keys(state);
    if (!state.show_panels || !ImGui::BeginMainMenuBar()) return;
    for (const char* const menu : {"File", "Examples", "Edit", "Time", "Branches", "Tools", "View", "Help"}) {
        if (!ImGui::BeginMenu(menu)) continue;
        if (menu == std::string_view("View")) draw_views(state);
        for (const std::string& name :
             menu == std::string_view("Examples") ? all_example_names() : std::vector<std::string>()) {
            if (ImGui::MenuItem(name.c_str())) state.attempt([&] { open_named(state, name, true); });
        }
        draw_actions(state, menu);
        ImGui::EndMenu();
    }
    ImGui::EndMainMenuBar();
}

}  // namespace scoria::viewer
