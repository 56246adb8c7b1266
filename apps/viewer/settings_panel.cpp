#include <imgui.h>

#include "scenario/setting_text.hpp"
#include "simulation/systems.hpp"
#include "viewer/panels.hpp"
#include "viewer/widgets.hpp"

namespace scoria::viewer {
namespace {

using Keys = std::vector<std::string_view>;

// Calls `on_edit(row, edit)` for each widget that does something.
template <class OnEdit>
void draw_table(const std::string& heading, std::span<SettingRow> rows, const Keys& left_out, bool open,
                const OnEdit& on_edit) {
    if (!ImGui::CollapsingHeader(heading.c_str(), open ? ImGuiTreeNodeFlags_DefaultOpen : 0)) return;
    ImGui::PushID(heading.c_str());
    for (SettingRow& row : rows) {
        if (std::ranges::find(left_out, row.info.key) != left_out.end()) continue;
        const Edit edit = std::visit([&row](auto& value) { return edit_value(row.info, value); }, row.value);
        if (edit != Edit::none) on_edit(row, edit);
    }
    ImGui::PopID();
}

template <class Owner>
void draw_look(State& state, const char* heading, SettingTable<Owner> table, Owner& owner,
               const Keys& left_out = {}, bool open = false) {
    std::vector<SettingRow> rows = rows_of(table, owner);
    draw_table(heading, rows, left_out, open, [&](const SettingRow&, Edit) {
        assign_rows<Owner>(table, rows, owner);
        state.look_changed = true;
        state.sandbox->mark_unsaved();
    });
}

void draw_physics(State& state, SettingsPanel::Draft& draft) {
    draw_table(draft.heading, draft.rows, draft.left_out, draft.prefix == "lava.",
               [&](const SettingRow& row, Edit edit) {
                   const std::string value = setting_text(row);
                   if (edit == Edit::done && !value.empty())
                       state.attempt(
                           [&] { state.sandbox->change(draft.prefix + std::string(row.info.key), value); });
               });
}

void draw_plume_settings(State& state, std::optional<PlumeSettings>& fire) {
    if (fire) return draw_look(state, "Fire", plume_settings_table(), *fire, {"voxels"});
    if (!ImGui::CollapsingHeader("Fire") || !ImGui::Button("Add plumes, flames and sound")) return;
    fire.emplace();
    state.look_changed = true;
    state.sandbox->mark_unsaved();
}

void draw_incline(State& state, Incline& incline) {
    if (!ImGui::CollapsingHeader("Incline")) return;
    edit_value({"tip by", "On top of the slope that the map has", Quantity::angle, -30 * degree, 30 * degree},
               incline.angle);
    edit_value({"towards", "Compass bearing of the side that falls", Quantity::angle, 0, 360 * degree},
               incline.direction);
    if (ImGui::Button("Tip the map"))
        state.attempt(
            [&] { state.sandbox->add_event({.incline = incline.angle, .direction = incline.direction}); });
}

// Those of a model of lava are left out until a vent has it.
std::vector<SettingsPanel::Draft> drafts_of_systems(const World& world) {
    std::vector<SettingsPanel::Draft> drafts;
    for (const Schema* const schema : all_schemas()) {
        const auto has_it = [schema](const Vent& vent) {
            return lava_model_names.at(static_cast<std::size_t>(vent.model)) == schema->name;
        };
        if (std::ranges::count(lava_model_names, schema->name) > 0 &&
            std::ranges::none_of(world.vents, has_it))
            continue;
        Keys left_out = {"tempo"};  // which the river tool sets
        for (const Schema::FixedKey& fixed : schema->options.fixed) left_out.push_back(fixed.key);
        drafts.push_back({std::string(schema->title), fmt::format("{}.", schema->name),
                          world.settings.of(*schema).derived_rows(), left_out});
    }
    return drafts;
}

std::vector<SettingsPanel::Draft> drafts_of_scenario(const Scenario& scenario, const Grid& grid) {
    TerrainSettings terrain = scenario.terrain;
    const bool is_dem = terrain.shape.empty();
    terrain.cell_size = grid.cell_size;
    if (is_dem) terrain.bounds = {grid.west, grid.south(), grid.east(), grid.north};
    if (!is_dem) terrain.size = {grid.east(), grid.north};
    return {{"Terrain (starts again)", "terrain.", rows_of(terrain_settings_table(), terrain),
             is_dem ? Keys{"shape", "height", "slope", "direction", "roughness"} : Keys{"pixel_size"}},
            {"Scenario", "", rows_of(scenario_settings_table(), scenario), {"format", "duration"}},
            {"Output of a replay", "output.", rows_of(output_settings_table(), scenario.output), {}}};
}

}  // namespace

void SettingsPanel::draw(State& state) {
    if (!state.show_settings) return;
    if (!editing_) {
        systems_ = drafts_of_systems(state.sandbox->world());
        others_ = drafts_of_scenario(state.sandbox->scenario(), state.sandbox->world().grid());
    }
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({screen.x - lines(0.6F), lines(2.1F)}, ImGuiCond_Always, {1, 0});
    ImGui::SetNextWindowSize({lines(22), screen.y - lines(timeline_lines + 2.7F)});
    if (ImGui::Begin("Settings", &state.show_settings,
                     ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoCollapse)) {
        ImGui::PushItemWidth(lines(9.5F));
        Look& look = state.scene.look;
        draw_look(state, "Sky", sky_settings_table(), look.sky, {}, true);
        for (Draft& draft : systems_) draw_physics(state, draft);
        draw_incline(state, incline_);
        draw_look(state, "Camera", camera_settings_table(), look.camera,
                  {"target", "distance", "bearing", "pitch"});
        draw_look(state, "Scenery", scenery_settings_table(), look.scenery);
        draw_plume_settings(state, look.fire);
        for (Draft& draft : others_) draw_physics(state, draft);
        ImGui::PopItemWidth();
        state.scene.camera.field_of_view = look.camera.field_of_view;
    }
    editing_ = ImGui::IsAnyItemActive();
    ImGui::End();
}

}  // namespace scoria::viewer
