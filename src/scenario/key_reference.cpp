#include "scenario/key_reference.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "scenario/events.hpp"
#include "scenario/scenario_text.hpp"
#include "scenario/setting_text.hpp"
#include "scenario/springs.hpp"
#include "simulation/systems.hpp"

namespace scoria {
namespace {

// A table's keys, with the defaults of each of its presets.
struct KeyTable {
    std::string heading;
    std::vector<std::vector<SettingRow>> defaults;
    std::vector<std::pair<std::string, std::string>> others{};  // keys that hold tables, with their meaning
};

template <class Owner>
KeyTable keys_of(std::string heading, SettingTable<Owner> table) {
    return {std::move(heading), {rows_of(table, Owner())}};
}

KeyTable keys_of(const Schema& schema) {
    KeyTable table{fmt::format("[{}]", schema.name), {}};
    for (const std::string& preset : schema.options.presets)
        table.defaults.push_back(AnySettings{&schema, schema.options.preset(preset)}.derived_rows());
    if (table.defaults.empty()) table.defaults = {schema.rows(schema.defaults)};
    return table;
}

KeyTable vent_keys() {
    KeyTable table = keys_of("[[vent]]", vent_settings_table());
    table.defaults[0].push_back({vent_rate_info, std::optional<double>()});
    table.others.emplace_back(
        "class",
        "Kinds of eruption under [[vent.class]], of which each member of an ensemble draws one. Each has a "
        "name, a weight, and any of rate, volume, start, end, radius and temperature");
    return table;
}

KeyTable event_keys() {
    KeyTable table = keys_of("[[event]]", event_settings_table());
    for (const Schema* const schema : all_schemas()) {
        table.others.emplace_back(
            schema->name, fmt::format("Keys of [{}] that change{}", schema->name,
                                      schema->options.presets.empty() ? "" : "; a preset resets the rest"));
    }
    return table;
}

// All but the top level and the forge's.
std::vector<KeyTable> all_key_tables() {
    std::vector<KeyTable> tables = {keys_of("[terrain]", terrain_settings_table()), vent_keys()};
    for (const Schema* const schema : all_schemas()) tables.push_back(keys_of(*schema));
    tables.insert(
        tables.end(),
        {keys_of("[[spring]]", spring_settings_table()), keys_of("[[barrier]]", barrier_settings_table()),
         keys_of("[initial]", initial_settings_table()), keys_of("[[target]]", target_settings_table()),
         keys_of("[[observation]]", observation_settings_table()), event_keys(),
         keys_of("[output]", output_settings_table()), keys_of("[viewer]", viewer_settings_table()),
         keys_of("[camera]", camera_settings_table()), keys_of("[[camera.key]]", camera_key_table()),
         keys_of("[sky]", sky_settings_table()), keys_of("[scenery]", scenery_settings_table()),
         keys_of("[fire]", plume_settings_table())});
    return tables;
}

bool declares(const KeyTable& table, std::string_view key) {
    return std::ranges::any_of(table.defaults[0],
                               [key](const SettingRow& row) { return row.info.key == key; });
}

std::string reference_row(const SettingInfo& info, const std::string& fallback) {
    const std::string range = info.least == info.most
                                  ? ""
                                  : fmt::format("{} to {}", format_quantity(info.least, info.quantity),
                                                format_quantity(info.most, info.quantity));
    return fmt::format("| `{}` | {} | {} | {} |\n", info.key, info.help, range, fallback);
}

// A default that differs among the presets is listed for each.
std::string reference_table(const KeyTable& table) {
    const std::string heading = table.heading.starts_with('[') ? "`" + table.heading + "`" : table.heading;
    std::string text =
        fmt::format("\n## {}\n\n| Key | Meaning | Range | Default |\n|---|---|---|---|\n", heading);
    for (std::size_t i = 0; i < table.defaults[0].size(); ++i) {
        const SettingInfo& info = table.defaults[0][i].info;
        std::vector<std::string> values;
        values.reserve(table.defaults.size());
        for (const std::vector<SettingRow>& rows : table.defaults) values.push_back(setting_text(rows[i]));
        if (std::ranges::count(values, values[0]) == std::ssize(values)) values.resize(1);
        std::string fallback = info.help.ends_with("required") ? "" : joined(values, " / ");
        std::erase(fallback, '"');
        text += reference_row(info, fallback);
    }
    for (const auto& [key, help] : table.others) text += reference_row({key, help}, "");
    return text;
}

std::string forge_reference() {
    KeyTable forge{"[forge]", {}};
    for (const std::string_view preset : forge_presets) {
        ForgeSettings settings;
        settings.preset = preset;
        apply_forge_preset(settings);
        forge.defaults.push_back(rows_of(forge_settings_table(), settings));
    }
    return reference_table(keys_of("Top level of a forge", forge_scenario_table())) + reference_table(forge) +
           reference_table(keys_of("`[camera]` of a forge", forge_camera_table()));
}

}  // namespace

std::string scenario_reference() {
    std::string text =
        "# Scenario keys\n\n`scoria examples --keys` prints this page. [Scenarios](scenarios.md) explains "
        "units and dates.\n";
    for (const Schema* const schema : all_schemas()) {
        if (schema->options.presets.empty()) continue;
        text += fmt::format(
            "Several defaults in a row of `[{}]` are those of the presets {}; the first is the default "
            "preset.\n",
            schema->name, joined(schema->options.presets, " / "));
    }
    text += reference_table(keys_of("Top level", scenario_settings_table()));
    for (const KeyTable& table : all_key_tables()) text += reference_table(table);
    return text + forge_reference();
}

std::string homes_of(std::string_view key) {
    if (declares(keys_of("", scenario_settings_table()), key)) return "at the top, before any [table]";
    std::vector<KeyTable> tables = all_key_tables();
    tables.push_back(keys_of("[forge]", forge_settings_table()));
    std::vector<std::string> headings;
    for (const KeyTable& table : tables) {
        if (declares(table, key)) headings.push_back(table.heading);
    }
    return headings.empty() ? "" : "under " + joined(headings, " or ");
}

}  // namespace scoria
