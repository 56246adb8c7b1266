// A scenario as typed values in SI, not yet placed on its terrain. docs/scenario-keys.md lists its keys.
#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/units.hpp"
#include "scenario/document.hpp"
#include "scenario/look.hpp"
#include "scenario/vector_source.hpp"
#include "world/setup.hpp"

namespace scoria {

/// The [terrain] table. The tables below say what each member means.
struct TerrainSettings {
    std::filesystem::path dem;
    std::string shape;
    std::optional<double> cell_size;
    std::string crs;
    std::vector<double> bounds;
    std::optional<double> pixel_size;
    std::vector<double> height_range;
    std::vector<double> size;
    std::optional<double> height;
    std::optional<double> slope;
    std::optional<double> direction;
    std::optional<double> roughness;
    std::optional<double> sea_level;
    std::optional<double> radius;
    std::string height_unit;
    std::string position_crs;
    std::optional<double> error;
    std::optional<double> error_length;
    std::vector<std::filesystem::path> more_tiles;  // if `dem` is the first of several
    std::string variable;
    bool has_no_sea = false;  // sea_level is "none". With neither, the heights decide
    bool stays_dry = false;   // the run goes on from one that had no sea, so they do not
};

/// One [[vent]], as written: not yet placed on a terrain.
struct VentSettings {
    std::string name;
    std::vector<double> position;
    std::vector<double> lonlat;
    std::vector<double> line;  // x and y in turn
    std::vector<double> line_lonlat;
    double radius = 0;
    double start = 0;
    std::optional<double> end;
    std::string rate_basis = "bulk";

    RateCurve rate;                   // bulk m³/s, within start and end
    std::filesystem::path rate_file;  // if it came from one
    std::string origin;               // where its place was written

    std::optional<double> temperature;
    std::string cycle = "steady";
    std::optional<double> period;
    std::optional<double> cycle_start;
    Cycle cycle_in_force;

    std::optional<double> pressure;
    double gas = VentDrive().gas;
    std::optional<double> width;
    double width_scatter = VentDrive().width_scatter;
    double depth = VentDrive().depth;
    double spread = VentDrive().spread;
    bool heat_exchange = true;

    std::string model;
    LavaModel model_in_force = LavaModel::grid;

    std::filesystem::path file;
    std::filesystem::path area;
    std::filesystem::path density_map;
    std::string crs;
    double rate_scale = 1;
    std::string layer;
    std::string where;
    std::optional<double> volume;
    std::filesystem::path past_vents;
    std::optional<double> bandwidth;
    std::optional<double> position_error;

    /// Its `file`, `area` or `past_vents`.
    [[nodiscard]] VectorSource source() const {
        return {!file.empty() ? file : !area.empty() ? area : past_vents, layer, where, crs};
    }

    /// The file from which each member of an ensemble draws its place, if any.
    [[nodiscard]] const std::filesystem::path& drawn_from() const {
        return !area.empty() ? area : !past_vents.empty() ? past_vents : density_map;
    }
    [[nodiscard]] bool is_drawn() const { return !drawn_from().empty(); }
    /// Whether members differ in its place, by that or by its position_error.
    [[nodiscard]] bool moves() const { return is_drawn() || position_error.value_or(0) > 0; }

    /// Nothing without a pressure.
    [[nodiscard]] std::optional<VentDrive> drive() const;
};

/// One [[barrier]], as written. The tables below say what each member means.
struct BarrierSettings {
    std::vector<double> line;
    std::vector<double> line_lonlat;
    std::filesystem::path file;
    std::string crs;
    double height = 0;
    double width = 0;
    double start = 0;
    std::string name;
    std::string origin;
    std::string layer;
    std::string where;

    [[nodiscard]] VectorSource source() const { return {file, layer, where, crs}; }
};

/// The [initial] table: a mapped flow that is there at time zero.
struct InitialSettings {
    std::filesystem::path outline;
    double thickness = 0;
    std::string state = "solid";
    bool in_dem = false;
    std::string layer;
    std::string where;
    std::string crs;

    [[nodiscard]] VectorSource source() const { return {outline, layer, where, crs}; }
};

/// One [[target]]: roads or buildings that lava may reach.
struct TargetSettings {
    std::filesystem::path file;
    std::string name_field;
    std::string layer = every_layer;
    std::string where;
    std::string crs;

    [[nodiscard]] VectorSource source() const { return {file, layer, where, crs}; }
};

/// One [[observation]]: a file that shows where lava was.
struct ObservationSettings {
    std::filesystem::path file;
    std::optional<double> time;
    std::string time_field;
    std::optional<double> error;
    std::string layer;
    std::string where;
    std::string crs;

    [[nodiscard]] VectorSource source() const { return {file, layer, where, crs}; }
};

inline constexpr int smallest_picture = 16;  // pixels along a side
inline constexpr int largest_picture = 8192;

/// The [output] table.
struct OutputSettings {
    std::optional<double> interval;
    double checkpoint_interval = 60;
    std::vector<double> scene_size = {1280, 720};
};

/// The [viewer] table: how `scoria view` opens the scenario.
struct ViewerSettings {
    std::string tool = "vent";
    std::string view = "final";
    double speed = 30;
    bool panels = true;
    double memory = 500;  // MB
};

/// In the order of the viewer's tools.
inline constexpr std::array<std::string_view, 10> tool_names = {
    "look", "vent", "raise", "lower", "barrier", "blast", "rocks", "trees", "section", "river"};

/// A --set that a scenario was read with.
struct Override {
    std::string assignment;
    std::filesystem::path folder{};  // what a relative path in it starts from
    std::optional<std::string>
        replaced{};  // the file's own value there, as overridden_value() gives it, if known
};

struct Scenario {
    std::int64_t format = 1;
    std::string title;
    double duration = 0;
    std::int64_t seed = 1;
    std::filesystem::path start_from;
    TerrainSettings terrain;
    Settings settings;  // of the systems, at time zero
    OutputSettings output;
    std::vector<VentSettings> vents;
    std::vector<Command> commands;  // of its events
    Look look;
    ViewerSettings viewer;

    std::string name;            // the file's stem, or the example's name
    std::filesystem::path file;  // empty for a built-in example
    Node document;               // what the user wrote, with --set applied
    std::vector<std::string> warnings;

    std::string start_time;
    std::optional<DateTime> time_zero;  // the same, read
    double rate_scale = 1;
    std::optional<double> member;
    std::vector<DrawnValue> draws;  // whose values stand in `document` in place of their distributions
    std::vector<BarrierSettings> barriers;
    std::optional<InitialSettings> initial;
    std::vector<TargetSettings> targets;
    std::vector<std::filesystem::path> other_inputs;  // files that `document` no longer names
    std::vector<Override> overrides;                  // that its result folder is to keep
    std::vector<ObservationSettings> observations;
    double duration_scale = 1;
    std::optional<double> recurrence;
    double outlook = 50 * seconds_per_year;
    double known_until = 0;  // s; duration_scale stretches only the supply after this time
    Quantiles learned;       // from observations, in place of the member's own

    [[nodiscard]] const std::string& heading() const { return title.empty() ? name : title; }

    /// What decides its member's draws.
    [[nodiscard]] QuantileOf quantiles() const {
        return quantiles_of_member(seed, static_cast<std::int64_t>(member.value_or(0)), learned);
    }
};

SettingTable<Scenario> scenario_settings_table();
SettingTable<TerrainSettings> terrain_settings_table();
SettingTable<VentSettings> vent_settings_table();
SettingTable<BarrierSettings> barrier_settings_table();
SettingTable<InitialSettings> initial_settings_table();
SettingTable<TargetSettings> target_settings_table();
SettingTable<ObservationSettings> observation_settings_table();
SettingTable<OutputSettings> output_settings_table();
SettingTable<ViewerSettings> viewer_settings_table();

/// A vent's `rate` has too many forms for a table row to read, but is described like one.
inline constexpr SettingInfo vent_rate_info = {
    "rate",
    "Discharge of the whole vent: m3/s, a mass rate such as \"9000 kg/s\", or { file, column, layer }",
    Quantity::volume_rate, 0, 1e6};

/// Whether a key of [[vent]] has a meaning only beside `pressure`.
bool needs_pressure(std::string_view key);

/// Reads and checks a parsed scenario and its rate files. Distributions need its `member`. Throws InputError.
Scenario read_scenario(Node document, const Quantiles& learned = {});
/// The same with its distributions read at these quantiles.
Scenario read_scenario(Node document, const QuantileOf& quantile_of);

/// The text in a file, or else the built-in example of that name, with each "KEY=VALUE" applied.
Node load_document(const std::string& file_or_example, std::span<const std::string> overrides = {});

/// Reads its vents and barriers anew, after their tables in its document have been edited. Throws InputError.
void read_places(Scenario& scenario);

/// Reads another document of the same scenario, and keeps what is known of that apart from its document.
Scenario read_again(const Scenario& scenario, Node document);

/// Sets the scenario's `name` and `file`.
void name_after(const std::string& file_or_example, Scenario& scenario);

/// A document as load_document gives it, read as a scenario.
Scenario load_scenario(const std::string& file_or_example, std::span<const std::string> overrides = {});

}  // namespace scoria
