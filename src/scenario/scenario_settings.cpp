#include <array>
#include <numbers>

#include "scenario/scenario.hpp"

namespace scoria {
namespace {

using enum Quantity;

constexpr double farthest = farthest_coordinate;

}  // namespace

// clang-format off

SettingTable<Scenario> scenario_settings_table() {
    using S = Scenario;
    static const std::array table = std::to_array<Setting<S>>({
        {&S::format, {"format", "Version of the scenario format", number, 1, 1}},
        {&S::title, {"title", "Heading of the map; the default is the file's name"}},
        {&S::duration, {"duration", "Simulated time at which the run ends; required", time, 1e-3, century}},
        {&S::seed, {"seed", "Decides all that is random, such as generated terrain", number, 0, 0x1p53}},
        {&S::start_from, {"start_from", "A checkpoint or result folder to branch from, as --from gives it"}},
        {&S::start_time, {"start_time", "The date of time zero, as in 2006-07-14T23:30:00+02:00. With it, any time may be a date"}},
        {&S::rate_scale, {"rate_scale", "Multiplies the rates of all vents", number, 0, 1e6}},
        {&S::duration_scale, {"duration_scale", "Stretches the supply of all vents in time. Under 1, it also stops a vent that has no end at that share of the duration", number, 1e-3, 1e3}},
        {&S::recurrence, {"recurrence", "Mean time between eruptions. With it, an ensemble also maps the chance of inundation within the outlook", time, 1, 1e4 * century}},
        {&S::outlook, {"outlook", "The span of time of that map", time, 1, 1e4 * century}},
        {&S::member, {"member", "Runs this one member of the scenario's ensemble, counted from 0", number, 0, 1e9}},
    });
    return table;
}

SettingTable<TerrainSettings> terrain_settings_table() {
    using S = TerrainSettings;
    static const std::array table = std::to_array<Setting<S>>({
        {&S::dem, {"dem", "A raster of heights that GDAL reads, relative to the scenario; or several tiles, as a list or a name with *"}},
        {&S::variable, {"variable", "The heights among the variables of a NetCDF file, if it has several"}},
        {&S::shape, {"shape", "Generated terrain in place of a DEM: plane, cone, shield, valley, hills, island or cliff"}},
        {&S::cell_size, {"cell_size", "Resamples a DEM; generated terrain has 10 m unless this is given", length, 1e-3, 1e4}},
        {&S::crs, {"crs", "Coordinate system of a file that has none, such as \"EPSG:32633\""}},
        {&S::bounds, {"bounds", "Crops a DEM to [west, south, east, north], in its coordinates", length, -farthest, farthest, 4}},
        {&S::radius, {"radius", "Crops a DEM to this distance east, west, north and south of the first vent", length, 0.01, 1e6}},
        {&S::height_unit, {"height_unit", "Of a DEM whose file gives none or the wrong one, such as \"ft\""}},
        {&S::position_crs, {"position_crs", "Coordinate system of the scenario's positions, if it is not the DEM's"}},
        {&S::pixel_size, {"pixel_size", "Cell size of a bare heightmap", length, 1e-3, 1e4}},
        {&S::height_range, {"height_range", "Heights of a bare heightmap's black and white", length, -12000, 30000, 2}},
        {&S::size, {"size", "Generated: [east, north] extent from (0, 0); 2 km each way, or 12 by 9 km for a shield", length, 0.01, 1e6, 2}},
        {&S::height, {"height", "Generated: summit of a cone (300 m) or shield (an eighth of its width); relief of a valley or hills", length, 0, 30000}},
        {&S::slope, {"slope", "Generated: drop for each metre of a plane (0.1), cone (0.3) or valley (0.02)", number, 0, 2}},
        {&S::direction, {"direction", "Generated: compass bearing in which a plane falls (\"90 deg\", east)", angle, -2 * std::numbers::pi, 2 * std::numbers::pi}},
        {&S::roughness, {"roughness", "Generated: height of the hummocks; 0, or 3 m on a shield", length, 0, 1000}},
        {&S::sea_level, {"sea_level", "Height of the sea, or \"none\". The default is 0 if flat ground at 0 reaches the map's edge, and otherwise none", length, -12000, 30000}},
        {&S::error, {"error", "Standard deviation of the error that each member of an ensemble adds to the heights", length, 0, 1000}},
        {&S::error_length, {"error_length", "Distance at which that error's correlation has fallen to 1/e; the default is five cells", length, 0, 1e5}},
    });
    return table;
}

SettingTable<VentSettings> vent_settings_table() {
    using S = VentSettings;
    static const std::array table = std::to_array<Setting<S>>({
        {&S::name, {"name", "Label on the map"}},
        {&S::position, {"position", "[x, y] in the terrain's coordinates", length, -farthest, farthest, 2}},
        {&S::lonlat, {"lonlat", "[longitude, latitude] in WGS 84", number, -360, 360, 2}},
        {&S::line, {"line", "A fissure: [[x, y], [x, y], ...]", length, -farthest, farthest}},
        {&S::line_lonlat, {"line_lonlat", "A fissure in longitudes and latitudes", number, -360, 360}},
        {&S::file, {"file", "A vector file, whose points and lines are vents that share the rate equally"}},
        {&S::area, {"area", "A vector file, anywhere in whose polygons each member of an ensemble has the vent"}},
        {&S::layer, {"layer", layer_help}},
        {&S::where, {"where", where_help}},
        {&S::density_map, {"density_map", "A raster of how likely the vent is to open at each place, likewise"}},
        {&S::past_vents, {"past_vents", "A vector file of earlier vents, near which it is likely to open, likewise"}},
        {&S::bandwidth, {"bandwidth", "Standard deviation of a new vent's place around a past one; the default follows their scatter", length, 0.01, 1e6}},
        {&S::position_error, {"position_error", "Standard deviation by which each member of an ensemble moves it, east and north", length, 0, 1e5}},
        {&S::crs, {"crs", "Coordinate system of the position or line, or of a file that has none, if it is not the terrain's"}},
        {&S::rate_scale, {"rate_scale", "Multiplies its rate, also that of a table", number, 0, 1e6}},
        {&S::radius, {"radius", "Reach around the point or line; 0 feeds only the cells under it", length, 0, 1e4}},
        {&S::start, {"start", "Nothing erupts before this time", time, 0, century}},
        {&S::end, {"end", "Nothing erupts after this time", time, 0, century}},
        {&S::volume, {"volume", "All that it erupts, before rate_scale. With rate it gives end, and with end a steady rate", volume, 1e-6, 1e13}},
        {&S::rate_basis, {"rate_basis", "bulk, or dre for dense rock, converted through lava.vesicularity"}},
        {&S::model, {"model", "grid, particles or sph. The default is grid, or the one of those two that has a table"}},
        {&S::temperature, {"temperature", "Of its magma; the default is lava.temperature", temperature, 1023.15, 1873.15}},
        {&S::cycle, {"cycle", "steady, pulsed, strombolian or waxing"}},
        {&S::period, {"period", "Between pulses or bursts (1 min), or until a waxing vent peaks (1 h)", time, 0.1, century}},
        {&S::cycle_start, {"cycle_start", "When the cycle begins; the default is the vent's start", time, 0, century}},
        {&S::pressure, {"pressure", "Of the magma at the mouth, above the air's. It makes the vent a conduit that fountains, and the keys below need it", stress, 0, 5e7}},
        {&S::gas, {"gas", "Share of the mass that is free gas", number, 0, 0.1}},
        {&S::width, {"width", "Of a fissure (0.5 m) or a round pipe (2 m) as it opens", length, 0.02, 100}},
        {&S::width_scatter, {"width_scatter", "Deviation of a fissure's width along it, as a share", number, 0, 0.7}},
        {&S::depth, {"depth", "Over which the magma rises between cold walls", length, 10, 30000}},
        {&S::spread, {"spread", "Deviation of the clasts from the vertical", angle, 0, 45 * degree}},
        {&S::heat_exchange, {"heat_exchange", "false keeps the walls from freezing shut or melting back"}},
    });
    return table;
}

SettingTable<OutputSettings> output_settings_table() {
    using S = OutputSettings;
    static const std::array table = std::to_array<Setting<S>>({
        {&S::interval, {"interval", "Simulated time between sets of rasters in series/", time, 1e-3, century}},
        {&S::checkpoint_interval, {"checkpoint_interval", "Wall-clock time between checkpoints", time, 0.01, century}},
        {&S::scene_size, {"scene_size", "[width, height] of scene.png", number, smallest_picture, largest_picture, 2}},
    });
    return table;
}

SettingTable<ViewerSettings> viewer_settings_table() {
    using S = ViewerSettings;
    static const std::array table = std::to_array<Setting<S>>({
        {&S::tool, {"tool", "Selected at first: look, vent, raise, lower, barrier, blast, rocks, trees, section or river"}},
        {&S::view, {"view", "On show at first, such as final, map or thermal"}},
        {&S::speed, {"speed", "Simulated seconds in each real one; the nearest step of the slider is taken", number, 0.1, 3000}},
        {&S::panels, {"panels", "false opens with the panels hidden"}},
        {&S::memory, {"memory", "Megabytes for the states from which it goes back in time; with fewer, that takes longer", number, 0, 1e6}},
    });
    return table;
}

// clang-format on

}  // namespace scoria
