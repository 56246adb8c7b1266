#include "scenario/scenario_text.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "scenario/setting_text.hpp"
#include "simulation/systems.hpp"

namespace scoria {
namespace {

std::string table_text(std::string_view heading, const Node* given, const std::vector<SettingRow>& rows) {
    std::string text = heading.empty() ? "" : fmt::format("\n{}\n", heading);
    std::string implied;
    for (const SettingRow& row : rows) {
        if (const Node* const node = given != nullptr ? given->find(row.info.key) : nullptr) {
            text += fmt::format("{} = {}\n", row.info.key, node->toml());
        } else if (const std::string value = setting_text(row); !value.empty()) {
            implied += fmt::format("# {} = {}\n", row.info.key, value);
        }
    }
    for (const char* const key : {"rate", "class"}) {
        if (const Node* const node = given != nullptr && heading == "[[vent]]" ? given->find(key) : nullptr)
            text += fmt::format("{} = {}\n", key, node->toml());
    }
    return text + implied;
}

template <class Owner>
std::string table_text(std::string_view heading, const Node* given, SettingTable<Owner> table,
                       const Owner& owner) {
    return table_text(heading, given, rows_of(table, owner));
}

// Only an essential table is written unasked, since the very heading of another turns its system on.
std::string systems_text(const Scenario& scenario) {
    std::string text;
    for (const Schema* const schema : all_schemas()) {
        const Node* const given = scenario.document.find(schema->name);
        if (given != nullptr || schema->options.essential)
            text += table_text(fmt::format("[{}]", schema->name), given,
                               scenario.settings.of(*schema).derived_rows());
    }
    return text;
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

std::string scenario_text(const Scenario& scenario) {
    const Node& document = scenario.document;
    std::string text = table_text("", &document, scenario_settings_table(), scenario);
    if (scenario.vents.empty()) text += "vent = []\n";
    text += table_text("[terrain]", document.find("terrain"), terrain_settings_table(), scenario.terrain);
    for (std::size_t i = 0; i < scenario.vents.size(); ++i) {
        text += table_text("[[vent]]", &document.find("vent")->children.at(i), vent_settings_table(),
                           scenario.vents[i]);
    }
    text += systems_text(scenario);
    text += listed_text("[[spring]]", document.find("spring"));
    text += listed_text("[[barrier]]", document.find("barrier"));
    if (scenario.initial)
        text +=
            table_text("[initial]", document.find("initial"), initial_settings_table(), *scenario.initial);
    text += listed_text("[[target]]", document.find("target"));
    text += listed_text("[[observation]]", document.find("observation"));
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
