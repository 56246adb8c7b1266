#pragma once

#include <optional>
#include <vector>

#include "scenario/document.hpp"
#include "simulation/command.hpp"

namespace scoria {

/// One [[event]], besides its tables of settings.
struct EventSettings {
    double time = 0;
    double raise = 0;
    std::optional<double> height;
    std::vector<double> position;
    std::vector<double> line;
    std::optional<double> radius;
    std::optional<double> width;
    std::optional<double> blast;
    std::optional<double> incline;
    double direction = 90 * degree;
    std::int64_t rocks = 0;
    std::int64_t trees = 0;
    std::optional<double> size;
    std::optional<double> density;
    double drop = 0;
    std::vector<double> stroke;
    double duration = 1;
    double strength = 1;
};

SettingTable<EventSettings> event_settings_table();

/// Those tables are described like rows.
inline constexpr SettingInfo event_lava_info = {
    "lava", "Keys of [lava] that change, as in { temperature = \"1100 C\" }; a preset resets the rest"};
inline constexpr SettingInfo event_solver_info = {"solver", "Keys of [solver] that change"};
inline constexpr std::array event_eruption_infos = {
    SettingInfo{"tephra", "Keys of [tephra] that change"},
    SettingInfo{"ground", "Keys of [ground] that change"},
    SettingInfo{"wind", "Keys of [wind] that change"},
    SettingInfo{"blocks", "Keys of [blocks] that change"},
    SettingInfo{"water", "Keys of [water] that change"},
    SettingInfo{"particles", "Keys of [particles] that change"},
    SettingInfo{"sph", "Keys of [sph] that change"}};

/// Applies a table of [lava] keys; `prefix` ends in a dot. Throws InputError.
void read_lava(const Node& table, const std::string& prefix, LavaSettings& lava);

/// The commands of a list of events, in order of time, from the settings at time zero. Throws InputError.
std::vector<Command> read_events(const Node& list, LavaSettings lava, SolverSettings solver,
                                 TephraSettings tephra = {}, GroundSettings ground = {},
                                 WindSettings wind = {}, BlockSettings blocks = {}, WaterSettings water = {},
                                 ParticleSettings particles = {}, SphSettings sph = {});

}  // namespace scoria
