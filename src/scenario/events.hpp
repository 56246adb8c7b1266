#pragma once

#include <optional>
#include <vector>

#include "scenario/document.hpp"
#include "simulation/command.hpp"

namespace scoria {

/// One [[event]], besides its `lava` and `solver` tables.
struct EventSettings {
    double time = 0;
    double raise = 0;
    std::vector<double> position;
    std::vector<double> line;
    std::optional<double> radius;
    std::optional<double> width;
};

SettingTable<EventSettings> event_settings_table();

/// Those two tables are described like rows.
inline constexpr SettingInfo event_lava_info = {
    "lava", "Keys of [lava] that change, as in { temperature = \"1100 C\" }; a preset resets the rest"};
inline constexpr SettingInfo event_solver_info = {"solver", "Keys of [solver] that change"};

/// Applies a table of [lava] keys; `prefix` ends in a dot. Throws InputError.
void read_lava(const Node& table, const std::string& prefix, LavaSettings& lava);

/// The commands of a list of events, in order of time, from the settings at time zero. Throws InputError.
std::vector<Command> read_events(const Node& list, LavaSettings lava, SolverSettings solver);

}  // namespace scoria
