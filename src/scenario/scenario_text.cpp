#include "scenario/scenario_text.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "scenario/setting_text.hpp"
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

}  // namespace scoria
