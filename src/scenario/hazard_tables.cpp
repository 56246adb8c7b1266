#include "scenario/hazard_tables.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "scenario/alternatives.hpp"
#include "scenario/table_reader.hpp"

namespace scoria {
namespace {

BarrierSettings read_barrier(Node& table, const std::string& name) {
    const Keys places = {"line", "line_lonlat", "file"};
    drop_replaced(table, places, places);
    drop_replaced(table, places, {"layer", "where"});
    BarrierSettings barrier;
    read_table(table, name + ".", barrier_settings_table(), barrier);
    barrier.origin = exactly_one(table, name, places).origin;
    require_key(table, name, "height");
    refuse_idle_filters(table, name, !barrier.file.empty());
    return barrier;
}

InitialSettings read_initial(const Node& table) {
    InitialSettings initial;
    read_table(table, "initial.", initial_settings_table(), initial);
    for (const char* const key : {"outline", "thickness"}) require_key(table, "[initial]", key);
    initial.state = lower_case(initial.state);
    if (initial.state != "solid" && initial.state != "liquid")
        throw InputError(R"({}: initial.state must be "solid" or "liquid")", table.find("state")->origin);
    return initial;
}

ObservationSettings read_observation(const Node& table, const std::string& name) {
    ObservationSettings observation;
    read_table(table, name + ".", observation_settings_table(), observation);
    require_key(table, name, "file");
    if (observation.time && !observation.time_field.empty())
        throw InputError("{}: {} has both time and time_field; drop one", table.origin, name);
    return observation;
}

}  // namespace

// clang-format off

SettingTable<BarrierSettings> barrier_settings_table() {
    using S = BarrierSettings;
    static const std::array table = std::to_array<Setting<S>>({
        {&S::name, {"name", "For the report"}},
        {&S::line, {"line", "[[x, y], [x, y], ...] in the terrain's coordinates", Quantity::length, -farthest_coordinate, farthest_coordinate}},
        {&S::line_lonlat, {"line_lonlat", "The same in longitudes and latitudes", Quantity::number, -360, 360}},
        {&S::file, {"file", "A vector file, whose lines and the rims of whose polygons are walls"}},
        {&S::layer, {"layer", layer_help}},
        {&S::where, {"where", where_help}},
        {&S::crs, {"crs", "Coordinate system of the line, or of a file that has none, if it is not the terrain's"}},
        {&S::height, {"height", "Above the ground; required", Quantity::length, 0, 1000}},
        {&S::width, {"width", "At least the cells under the line are raised", Quantity::length, 0, 1e4}},
        {&S::start, {"start", "When it is built", Quantity::time, 0, century}},
    });
    return table;
}

SettingTable<InitialSettings> initial_settings_table() {
    using S = InitialSettings;
    static const std::array table = std::to_array<Setting<S>>({
        {&S::outline, {"outline", "A vector file or a raster of the flow, in any coordinate system; required"}},
        {&S::layer, {"layer", layer_help}},
        {&S::where, {"where", where_help}},
        {&S::crs, {"crs", crs_help}},
        {&S::thickness, {"thickness", "Of all its lava; required", Quantity::length, 0.01, 1000}},
        {&S::state, {"state", "solid, or liquid at lava.temperature"}},
        {&S::in_dem, {"in_dem", "true if the DEM was made after the flow, whose top is then the DEM's surface"}},
    });
    return table;
}

SettingTable<TargetSettings> target_settings_table() {
    using S = TargetSettings;
    static const std::array table = std::to_array<Setting<S>>({
        {&S::file, {"file", "A vector file of points, lines or polygons; required"}},
        {&S::layer, {"layer", layer_help}},
        {&S::where, {"where", where_help}},
        {&S::crs, {"crs", crs_help}},
        {&S::name_field, {"name_field", "The attribute that names them; the default is the likeliest"}},
    });
    return table;
}

SettingTable<ObservationSettings> observation_settings_table() {
    using S = ObservationSettings;
    static const std::array table = std::to_array<Setting<S>>({
        {&S::file, {"file", "Outlines, places that lava had reached, or a raster of its thickness; required"}},
        {&S::layer, {"layer", layer_help}},
        {&S::where, {"where", where_help}},
        {&S::crs, {"crs", crs_help}},
        {&S::time, {"time", "When it was mapped", Quantity::time, 0, century}},
        {&S::time_field, {"time_field", "The attribute that has each feature's time; the default is time_s, or the only one of dates"}},
        {&S::error, {"error", "Its uncertainty: of a place or a margin (under a cell), or of a thickness (0.5 m)", Quantity::length, 0, 1e4}},
    });
    return table;
}

// clang-format on

std::vector<BarrierSettings> read_barriers(Node& list) {
    std::vector<BarrierSettings> barriers;
    for (std::size_t i = 0; i < tables_of(list).size(); ++i)
        barriers.push_back(read_barrier(list.children[i], fmt::format("barrier.{}", i)));
    return barriers;
}

void read_hazard_tables(const Node& document, Scenario& scenario) {
    for (const Node& table : document.children) {
        if (table.key == "initial") scenario.initial = read_initial(table);
        for (std::size_t i = 0; table.key == "observation" && i < tables_of(table).size(); ++i)
            scenario.observations.push_back(
                read_observation(table.children[i], fmt::format("observation.{}", i)));
        for (std::size_t i = 0; table.key == "target" && i < tables_of(table).size(); ++i) {
            const std::string name = fmt::format("target.{}", i);
            read_table(table.children[i], name + ".", target_settings_table(),
                       scenario.targets.emplace_back());
            require_key(table.children[i], name, "file");
        }
    }
}

}  // namespace scoria
