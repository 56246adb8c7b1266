#include <imgui.h>

#include "scenario/examples.hpp"
#include "viewer/forge/forge_state.hpp"
#include "viewer/legend.hpp"
#include "viewer/widgets.hpp"

namespace scoria::viewer {
namespace {

bool pick_among(const char* label, std::span<const std::string_view> names, std::string& value) {
    if (!ImGui::BeginCombo(label, value.c_str())) return false;
    bool picked = false;
    for (const std::string_view name : names) {
        if (!choice(std::string(name), name == value)) continue;
        value = name;
        picked = true;
    }
    ImGui::EndCombo();
    return picked;
}

// The rows of the table from one key to another.
void edit_forge_keys(ForgeState& state, std::string_view first, std::string_view last) {
    bool within = false;
    for (const Setting<ForgeSettings>& setting : forge_settings_table()) {
        within = within || setting.info.key == first;
        if (within && edit_setting(setting, state.settings) != Edit::none) state.apply_settings();
        if (setting.info.key == last) return;
    }
}

void draw_fire_controls(ForgeState& state) {
    if (ImGui::Button(state.paused ? "Play###pause" : "Pause###pause", {lines(3.6F), 0}))
        state.paused = !state.paused;
    ImGui::SameLine();
    if (ImGui::Button("Single step")) state.single_step();
    ImGui::SameLine();
    if (ImGui::Button("Reset")) state.reset_fire();
    if (pick_among("preset", forge_presets, state.settings.preset)) {
        apply_forge_preset(state.settings);
        state.apply_settings();
    }
    if (pick_among("voxel quality", std::span(forge_qualities).subspan(1), state.settings.quality)) {
        state.settings.voxels.clear();
        state.apply_settings();
    }
    std::string view(forge_view_names.at(static_cast<std::size_t>(state.shot.view)));
    if (pick_among("view", forge_view_names, view)) state.shot.view = forge_view_named(view);
    edit_forge_keys(state, "mute", "mute");
    ImGui::SameLine();
    ImGui::Checkbox("auto orbit", &state.auto_orbit);
    if (ImGui::Button("Reset the camera")) state.shot.camera = camera_of(state.scenario);
}

void draw_forge_settings(ForgeState& state) {
    ImGui::SetNextWindowPos({lines(0.6F), lines(0.6F)});
    ImGui::SetNextWindowSizeConstraints({0, 0}, {lines(40), ImGui::GetIO().DisplaySize.y - lines(1.2F)});
    if (ImGui::Begin(
            "forge", nullptr,
            ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoNav)) {
        ImGui::PushItemWidth(lines(7));
        draw_fire_controls(state);
        const bool roomy = ImGui::GetIO().DisplaySize.x > lines(70);
        if (ImGui::CollapsingHeader("Fire", roomy ? ImGuiTreeNodeFlags_DefaultOpen : 0))
            edit_forge_keys(state, "power", "time_scale");
        if (ImGui::CollapsingHeader("Picture", roomy ? ImGuiTreeNodeFlags_DefaultOpen : 0)) {
            edit_forge_keys(state, "ray_samples", "self_shadow");
            if (pick_among("palette", forge_palettes, state.settings.palette)) state.apply_settings();
            edit_forge_keys(state, "exposure", "bloom_radius");
        }
        for (const std::string& name :
             ImGui::CollapsingHeader("Examples") ? all_example_names() : std::vector<std::string>()) {
            if (!choice(name, false)) continue;
            state.next_source = name;
            state.closing = true;
        }
        ImGui::PopItemWidth();
    }
    ImGui::End();
}

void draw_forge_inspector(const ForgeState& state) {
    const FireGrid& grid = state.forge.solver().grid();
    if (begin_corner("inspector", 1, 0, true)) {
        text(fmt::format("{} × {} × {} voxels of {:.3g} cm", grid.voxels.x, grid.voxels.z, grid.voxels.y,
                         100 * grid.voxel));
        text(fmt::format("{} voxels in all", grid.count()));
        text(fmt::format("{} steps, {} in this frame", state.forge.solver().steps(), state.steps_in_frame));
        text(fmt::format("{} passes in this frame", state.passes_in_frame));
        text("Scene in RGBA32F, shown in SDR");
        text(fmt::format("{} × {} pixels, {:.1f} frames/s", state.shot.size.x, state.shot.size.y,
                         state.frames_per_second));
        if (!state.has_sound) text("No sound device");
    }
    ImGui::End();
}

}  // namespace

void draw_forge_panels(ForgeState& state) {
    if (const std::optional<Legend> legend = legend_of(state.shot.view)) draw_legend(*legend, true, 3.4F);
    if (!state.show_panels) return;
    draw_forge_settings(state);
    draw_forge_inspector(state);
    if (state.message_age.wall_seconds() > 10) return;
    if (begin_corner("message", 0.5F, 1, true)) wrapped(state.message, lines(40));
    ImGui::End();
}

}  // namespace scoria::viewer
