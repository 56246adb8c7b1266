#include <imgui.h>

#include "scenario/scenario_text.hpp"
#include "scenario/setting_text.hpp"
#include "viewer/panels.hpp"
#include "viewer/widgets.hpp"

namespace scoria::viewer {
namespace {

using Keys = std::initializer_list<std::string_view>;

// Calls `on_edit(setting, edit)` for each widget that does something.
template <class Owner, class OnEdit>
void draw_table(const char* heading, SettingTable<Owner> table, Owner& owner, Keys left_out, bool open,
                const OnEdit& on_edit) {
    if (!ImGui::CollapsingHeader(heading, open ? ImGuiTreeNodeFlags_DefaultOpen : 0)) return;
    ImGui::PushID(heading);
    for (const Setting<Owner>& setting : table) {
        if (std::ranges::find(left_out, setting.info.key) != left_out.end()) continue;
        if (const Edit edit = edit_setting(setting, owner); edit != Edit::none) on_edit(setting, edit);
    }
    ImGui::PopID();
}

template <class Owner>
void draw_look(State& state, const char* heading, SettingTable<Owner> table, Owner& owner, Keys left_out = {},
               bool open = false) {
    draw_table(heading, table, owner, left_out, open, [&state](const Setting<Owner>&, Edit) {
        state.look_changed = true;
        state.sandbox->mark_unsaved();
    });
}

template <class Owner>
void draw_physics(State& state, const char* heading, const std::string& prefix, SettingTable<Owner> table,
                  Owner& draft, Keys left_out = {}, bool open = false) {
    draw_table(heading, table, draft, left_out, open, [&](const Setting<Owner>& setting, Edit edit) {
        const std::string value = setting_text(setting, draft);
        if (edit == Edit::done && !value.empty())
            state.attempt([&] { state.sandbox->change(prefix + std::string(setting.info.key), value); });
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
    if (ImGui::Button("Tip the map")) state.attempt([&] { state.sandbox->sculpt(incline); });
}

void copy_settings(const State& state, Scenario& draft) {
    const Scenario& scenario = state.sandbox->scenario();
    draft.title = scenario.title;
    draft.seed = scenario.seed;
    draft.terrain = scenario.terrain;
    const Grid& grid = state.sandbox->world().grid();
    draft.terrain.cell_size = grid.cell_size;
    if (scenario.terrain.shape.empty())
        draft.terrain.bounds = {grid.west, grid.south(), grid.east(), grid.north};
    if (!scenario.terrain.shape.empty()) draft.terrain.size = {grid.east(), grid.north};
    draft.output = scenario.output;
    draft.solver = state.sandbox->simulation().solver_settings();
    draft.tephra = state.sandbox->simulation().tephra_settings();
    draft.ground = state.sandbox->simulation().ground_settings();
    draft.blocks = state.sandbox->simulation().block_settings();
    draft.water = state.sandbox->simulation().water_settings();
    const ParticleLava& particles = state.sandbox->simulation().particle_lava();
    draft.particles = particles.fast() != nullptr ? std::optional(particles.fast_settings) : std::nullopt;
    draft.sph = particles.sph() != nullptr ? std::optional(particles.sph_settings) : std::nullopt;
    draft.wind = state.sandbox->world().wind;
    draft.lava = with_derived_values(state.sandbox->simulation().lava_settings());
}

}  // namespace

void SettingsPanel::draw(State& state) {
    if (!state.show_settings) return;
    if (!editing_) copy_settings(state, draft_);
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({screen.x - lines(0.6F), lines(2.1F)}, ImGuiCond_Always, {1, 0});
    ImGui::SetNextWindowSize({lines(22), screen.y - lines(5.8F)});
    if (ImGui::Begin("Settings", &state.show_settings,
                     ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoCollapse)) {
        ImGui::PushItemWidth(lines(9.5F));
        Look& look = state.scene.look;
        draw_look(state, "Sky", sky_settings_table(), look.sky, {}, true);
        draw_physics(state, "Lava", "lava.", lava_settings_table(), draft_.lava, {}, true);
        draw_physics(state, "Wind", "wind.", wind_settings_table(), draft_.wind);
        if (draft_.tephra) draw_physics(state, "Tephra", "tephra.", tephra_settings_table(), *draft_.tephra);
        if (draft_.ground)
            draw_physics(state, "Ground", "ground.", ground_settings_table(), *draft_.ground, {"porosity"});
        if (draft_.blocks)
            draw_physics(state, "Blocks", "blocks.", block_settings_table(), *draft_.blocks,
                         {"rocks", "trees"});
        if (draft_.water)
            draw_physics(state, "Water", "water.", water_settings_table(), *draft_.water, {"tempo"});
        if (draft_.particles)
            draw_physics(state, "Particles", "particles.", particle_settings_table(), *draft_.particles,
                         {"size"});
        if (draft_.sph) draw_physics(state, "SPH", "sph.", sph_settings_table(), *draft_.sph, {"spacing"});
        draw_incline(state, incline_);
        draw_look(state, "Camera", camera_settings_table(), look.camera,
                  {"target", "distance", "bearing", "pitch"});
        draw_look(state, "Scenery", scenery_settings_table(), look.scenery);
        draw_plume_settings(state, look.fire);
        draw_physics(state, "Solver", "solver.", solver_settings_table(), draft_.solver);
        if (draft_.terrain.shape.empty()) {
            draw_physics(state, "Terrain (starts again)", "terrain.", terrain_settings_table(),
                         draft_.terrain, {"shape", "height", "slope", "direction", "roughness"});
        } else {
            draw_physics(state, "Terrain (starts again)", "terrain.", terrain_settings_table(),
                         draft_.terrain, {"pixel_size"});
        }
        draw_physics(state, "Scenario", "", scenario_settings_table(), draft_, {"format", "duration"});
        draw_physics(state, "Output of a replay", "output.", output_settings_table(), draft_.output);
        ImGui::PopItemWidth();
        state.scene.camera.field_of_view = look.camera.field_of_view;
    }
    editing_ = ImGui::IsAnyItemActive();
    ImGui::End();
}

}  // namespace scoria::viewer
