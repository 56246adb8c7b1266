#include "scenario/key_reference.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "scenario/events.hpp"
#include "scenario/scenario_text.hpp"
#include "scenario/setting_text.hpp"
#include "scenario/springs.hpp"

namespace scoria {
namespace {

// Calls `visit` with the heading and the table of each but the top level and the forge's.
template <class Visit>
void for_each_table(const Visit& visit) {
    visit("[terrain]", terrain_settings_table());
    visit("[lava]", lava_settings_table());
    visit("[[vent]]", vent_settings_table());
    visit("[[barrier]]", barrier_settings_table());
    visit("[initial]", initial_settings_table());
    visit("[[target]]", target_settings_table());
    visit("[tephra]", tephra_settings_table());
    visit("[ground]", ground_settings_table());
    visit("[blocks]", block_settings_table());
    visit("[water]", water_settings_table());
    visit("[[spring]]", spring_settings_table());
    visit("[particles]", particle_settings_table());
    visit("[sph]", sph_settings_table());
    visit("[wind]", wind_settings_table());
    visit("[solver]", solver_settings_table());
    visit("[[event]]", event_settings_table());
    visit("[output]", output_settings_table());
    visit("[viewer]", viewer_settings_table());
    visit("[camera]", camera_settings_table());
    visit("[[camera.key]]", camera_key_table());
    visit("[sky]", sky_settings_table());
    visit("[scenery]", scenery_settings_table());
    visit("[fire]", plume_settings_table());
}

// The keys of a table that are no plain settings.
std::vector<SettingInfo> other_keys_of(std::string_view heading) {
    if (heading == "[[vent]]") return {vent_rate_info};
    if (heading != "[[event]]") return {};
    std::vector<SettingInfo> infos = {event_lava_info, event_solver_info};
    infos.insert(infos.end(), event_eruption_infos.begin(), event_eruption_infos.end());
    return infos;
}

template <class Owner>
bool declares(SettingTable<Owner> table, std::string_view key) {
    return std::ranges::any_of(table,
                               [key](const Setting<Owner>& setting) { return setting.info.key == key; });
}

template <class Owner>
std::vector<Owner> defaults_of(SettingTable<Owner> /*table*/) {
    return {Owner()};
}

std::vector<LavaSettings> defaults_of(SettingTable<LavaSettings> /*table*/) {
    std::vector<LavaSettings> presets;
    for (const std::string& name : lava_preset_names())
        presets.push_back(with_derived_values(lava_preset(name)));
    return presets;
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

std::string scenario_reference() {
    std::string text = fmt::format(
        "# Scenario keys\n\n`scoria examples --keys` prints this page. [Scenarios](scenarios.md) explains "
        "units and dates.\n"
        "Three defaults in a row are those of the presets {}; the first is the default preset.\n",
        joined(lava_preset_names(), " / "));
    text += reference_table("Top level", scenario_settings_table(), {Scenario()});
    for_each_table([&text]<class Owner>(std::string_view heading, SettingTable<Owner> table) {
        text += reference_table(fmt::format("`{}`", heading), table, defaults_of(table));
        for (const SettingInfo& info : other_keys_of(heading)) text += reference_row(info, "");
    });
    return text + forge_reference();
}

std::string homes_of(std::string_view key) {
    if (declares(scenario_settings_table(), key)) return "at the top, before any [table]";
    std::vector<std::string> headings;
    const auto add = [&]<class Owner>(std::string_view heading, SettingTable<Owner> table) {
        if (declares(table, key) || (heading == "[[vent]]" && key == vent_rate_info.key))
            headings.emplace_back(heading);
    };
    for_each_table(add);
    add("[forge]", forge_settings_table());
    return headings.empty() ? "" : "under " + joined(headings, " or ");
}

}  // namespace scoria
