#include "scenario/scenario_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "scenario/events.hpp"
#include "scenario/setting_text.hpp"
#include "scenario/springs.hpp"
#include "systems/lava/lava_constants.hpp"

namespace scoria {
namespace {

template <class Owner>
std::string table_text(std::string_view heading, const Node* given, SettingTable<Owner> table,
                       const Owner& owner) {
    std::string text = heading.empty() ? "" : fmt::format("\n{}\n", heading);
    std::string implied;
    for (const Setting<Owner>& setting : table) {
        if (const Node* const node = given != nullptr ? given->find(setting.info.key) : nullptr) {
            text += fmt::format("{} = {}\n", setting.info.key, node->toml());
        } else if (const std::string value = setting_text(setting, owner); !value.empty()) {
            implied += fmt::format("# {} = {}\n", setting.info.key, value);
        }
    }
    if (const Node* const rate = given != nullptr ? given->find(vent_rate_info.key) : nullptr) {
        text += fmt::format("{} = {}\n", rate->key, rate->toml());
    }
    return text + implied;
}

// Tables of a list just as they were given.
std::string listed_text(std::string_view heading, const Node* list) {
    std::string text;
    for (std::size_t i = 0; list != nullptr && i < list->children.size(); ++i) {
        text += fmt::format("\n{}\n", heading);
        for (const Node& node : list->children[i].children)
            text += fmt::format("{} = {}\n", node.key, node.toml());
    }
    return text;
}

std::string reference_row(const SettingInfo& info, const std::string& fallback) {
    const std::string range = info.least == info.most
                                  ? ""
                                  : fmt::format("{} to {}", format_quantity(info.least, info.quantity),
                                                format_quantity(info.most, info.quantity));
    return fmt::format("| `{}` | {} | {} | {} |\n", info.key, info.help, range, fallback);
}

// With several owners, a default that differs among them is listed for each.
template <class Owner>
std::string reference_table(std::string_view heading, SettingTable<Owner> table,
                            const std::vector<Owner>& owners) {
    std::string text =
        fmt::format("\n## {}\n\n| Key | Meaning | Range | Default |\n|---|---|---|---|\n", heading);
    for (const Setting<Owner>& setting : table) {
        std::vector<std::string> values;
        values.reserve(owners.size());
        for (const Owner& owner : owners) values.push_back(setting_text(setting, owner));
        if (std::ranges::count(values, values[0]) == std::ssize(values)) values.resize(1);
        std::string fallback = setting.info.help.ends_with("required") ? "" : joined(values, " / ");
        std::erase(fallback, '"');
        text += reference_row(setting.info, fallback);
    }
    return text;
}

std::string forge_reference() {
    std::vector<ForgeSettings> presets(forge_presets.size());
    for (std::size_t i = 0; i < presets.size(); ++i) {
        presets[i].preset = forge_presets.at(i);
        apply_forge_preset(presets[i]);
    }
    return reference_table("Top level of a forge", forge_scenario_table(), {ForgeScenario()}) +
           reference_table("`[forge]`, with the defaults of each of its presets", forge_settings_table(),
                           presets) +
           reference_table("`[camera]` of a forge", forge_camera_table(), {ForgeScenario()});
}

}  // namespace

LavaSettings with_derived_values(LavaSettings lava) {
    const FreshLava fresh = fresh_lava(make_lava_constants(lava));
    const auto rounded = [](double value) { return parse_number(fmt::format("{:.3g}", value)); };
    lava.viscosity = rounded(fresh.viscosity);
    lava.yield_strength = rounded(fresh.yield_strength);
    return lava;
}

std::string scenario_text(const Scenario& scenario) {
    const Node& document = scenario.document;
    std::string text = table_text("", &document, scenario_settings_table(), scenario);
    if (scenario.vents.empty()) text += "vent = []\n";
    text += table_text("[terrain]", document.find("terrain"), terrain_settings_table(), scenario.terrain);
    text += table_text("[lava]", document.find("lava"), lava_settings_table(),
                       with_derived_values(scenario.lava));
    for (std::size_t i = 0; i < scenario.vents.size(); ++i) {
        text += table_text("[[vent]]", &document.find("vent")->children.at(i), vent_settings_table(),
                           scenario.vents[i]);
    }
    // Their very headings turn systems on.
    if (scenario.tephra)
        text += table_text("[tephra]", document.find("tephra"), tephra_settings_table(), *scenario.tephra);
    if (scenario.ground)
        text += table_text("[ground]", document.find("ground"), ground_settings_table(), *scenario.ground);
    if (scenario.blocks)
        text += table_text("[blocks]", document.find("blocks"), block_settings_table(), *scenario.blocks);
    if (scenario.water)
        text += table_text("[water]", document.find("water"), water_settings_table(), *scenario.water);
    if (scenario.particles)
        text += table_text("[particles]", document.find("particles"), particle_settings_table(),
                           *scenario.particles);
    if (scenario.sph) text += table_text("[sph]", document.find("sph"), sph_settings_table(), *scenario.sph);
    text += listed_text("[[spring]]", document.find("spring"));
    text += listed_text("[[barrier]]", document.find("barrier"));
    if (scenario.initial)
        text +=
            table_text("[initial]", document.find("initial"), initial_settings_table(), *scenario.initial);
    text += listed_text("[[target]]", document.find("target"));
    if (document.find("wind") != nullptr)
        text += table_text("[wind]", document.find("wind"), wind_settings_table(), scenario.wind);
    text += table_text("[solver]", document.find("solver"), solver_settings_table(), scenario.solver);
    text += table_text("[output]", document.find("output"), output_settings_table(), scenario.output);
    const Node* const camera = document.find("camera");
    text += table_text("[camera]", camera, camera_settings_table(), scenario.look.camera);
    text += listed_text("[[camera.key]]", camera != nullptr ? camera->find("key") : nullptr);
    text += table_text("[sky]", document.find("sky"), sky_settings_table(), scenario.look.sky);
    text +=
        table_text("[scenery]", document.find("scenery"), scenery_settings_table(), scenario.look.scenery);
    if (scenario.look.fire)
        text += table_text("[fire]", document.find("fire"), plume_settings_table(), *scenario.look.fire);
    if (document.find("viewer") != nullptr)
        text += table_text("[viewer]", document.find("viewer"), viewer_settings_table(), scenario.viewer);
    return text + listed_text("[[event]]", document.find("event"));
}

std::string scenario_text(const ForgeScenario& scenario) {
    const Node& document = scenario.document;
    return table_text("", &document, forge_scenario_table(), scenario) +
           table_text("[forge]", document.find("forge"), forge_settings_table(), scenario.forge) +
           table_text("[camera]", document.find("camera"), forge_camera_table(), scenario);
}

std::string scenario_reference() {
    std::vector<LavaSettings> presets;
    for (const std::string& name : lava_preset_names())
        presets.push_back(with_derived_values(lava_preset(name)));
    std::string text = fmt::format(
        "# Scenario keys\n\n`scoria examples --keys` prints this page. [Scenarios](scenarios.md) explains "
        "units and rate "
        "files.\nThree defaults in a row are those of the presets {}; the first is the default preset.\n",
        joined(lava_preset_names(), " / "));
    text += reference_table("Top level", scenario_settings_table(), {Scenario()});
    text += reference_table("`[terrain]`", terrain_settings_table(), {TerrainSettings()});
    text += reference_table("`[lava]`", lava_settings_table(), presets);
    text += reference_table("`[[vent]]`", vent_settings_table(), {VentSettings()}) +
            reference_row(vent_rate_info, "");
    text += reference_table("`[[barrier]]`", barrier_settings_table(), {BarrierSettings()});
    text += reference_table("`[initial]`", initial_settings_table(), {InitialSettings()});
    text += reference_table("`[[target]]`", target_settings_table(), {TargetSettings()});
    text += reference_table("`[tephra]`", tephra_settings_table(), {TephraSettings()});
    text += reference_table("`[ground]`", ground_settings_table(), {GroundSettings()});
    text += reference_table("`[blocks]`", block_settings_table(), {BlockSettings()});
    text += reference_table("`[water]`", water_settings_table(), {WaterSettings()});
    text += reference_table("`[[spring]]`", spring_settings_table(), {SpringSettings()});
    text += reference_table("`[particles]`", particle_settings_table(), {ParticleSettings()});
    text += reference_table("`[sph]`", sph_settings_table(), {SphSettings()});
    text += reference_table("`[wind]`", wind_settings_table(), {WindSettings()});
    text += reference_table("`[solver]`", solver_settings_table(), {SolverSettings()});
    text += reference_table("`[[event]]`", event_settings_table(), {EventSettings()}) +
            reference_row(event_lava_info, "") + reference_row(event_solver_info, "");
    for (const SettingInfo& info : event_eruption_infos) text += reference_row(info, "");
    text += reference_table("`[output]`", output_settings_table(), {OutputSettings()});
    text += reference_table("`[viewer]`", viewer_settings_table(), {ViewerSettings()});
    text += reference_table("`[camera]`", camera_settings_table(), {CameraSettings()});
    text += reference_table("`[[camera.key]]`", camera_key_table(), {CameraKey()});
    text += reference_table("`[sky]`", sky_settings_table(), {SkySettings()});
    text += reference_table("`[scenery]`", scenery_settings_table(), {ScenerySettings()});
    return text + reference_table("`[fire]`", plume_settings_table(), {PlumeSettings()}) + forge_reference();
}

}  // namespace scoria
