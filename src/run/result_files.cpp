#include "run/result_files.hpp"

#include <fmt/format.h>

#include "core/constants.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "core/units.hpp"
#include "io/files.hpp"
#include "io/netcdf_file.hpp"
#include "io/raster_file.hpp"
#include "simulation/fields.hpp"
#include "world/particles/columns.hpp"

namespace scoria {

void write_rasters(const std::filesystem::path& folder, const World& world, const std::string& suffix) {
    const auto write = [&](const std::string& name, const Raster& raster, RasterLabel label) {
        label.metadata["SCORIA_TIME_S"] = fmt::format("{}", world.clock.time);
        if (!world.vents.empty()) {
            const Point vent = world.vents.front().middle();
            label.metadata[vent_metadata_key] = fmt::format("{} {}", vent.x, vent.y);
        }
        write_geotiff(folder / (name + suffix + ".tif"), raster, label);
    };
    write("thickness", thickness_raster(world), {"Thickness of liquid and solid lava", "m"});
    write("arrival_time", arrival_raster(world), {"Time until lava first stood 0.1 m deep", "s"});
    write("temperature", temperature_raster(world), {"Core temperature of liquid lava", "degC"});
    write("speed", speed_raster(world), {"Depth-averaged speed of liquid lava", "m/s"});
    write("terrain", surface_raster(world), {"Height of the surface, with lava", "m"});
    write("tubes", tube_raster(world), {"Height of the space under a roof, full or drained", "m"});
    write("voids", void_raster(world), {"Height of the empty space under a roof", "m"});
    write("roof", roof_raster(world), {"Thickness of the roof", "m"});
    if (world.parcels.buffer) write("tephra", tephra_raster(world), {"Thickness of scoria and spatter", "m"});
    if (world.rivers)
        write("erosion", erosion_raster(world), {"Depth that water has cut, less what it has laid", "m"});
    if (!world.rivers && !world.sea_level) return;
    write("water_depth", water_raster(world), {"Depth of rivers, lakes and the sea", "m"});
    write("steam", layer_raster(world, layer_steam), {"Steam that rises from lava in water", "kg/m2/s"});
}

void write_time_series(const std::filesystem::path& file, std::span<const Measures> rows) {
    std::vector<std::string> cells(measure_columns.size());
    for (std::size_t i = 0; i < cells.size(); ++i) cells[i] = measure_columns.at(i).name;
    std::string text = joined(cells, ",") + "\n";
    for (const Measures& row : rows) {
        for (std::size_t i = 0; i < cells.size(); ++i)
            cells[i] = fmt::format("{:.12g}", row.*measure_columns.at(i).member);
        text += joined(cells, ",") + "\n";
    }
    write_file(file, text);
}

std::string series_suffix(double time, double interval) {
    return std::fmod(interval, 1) == 0 ? fmt::format("_{:09.0f}s", time) : fmt::format("_{:013.3f}s", time);
}

void write_flow_series(const std::filesystem::path& folder, const Scenario& scenario, const Grid& grid,
                       double now) {
    RasterSeries series{scenario.heading(), grid, scenario.time_zero, {}, {}, {}};
    series.variables = {{"thickness", {"Thickness of liquid and solid lava", "m"}},
                        {"temperature", {"Core temperature of liquid lava", "degC"}},
                        {"speed", {"Depth-averaged speed of liquid lava", "m s-1"}}};
    const double interval = scenario.output.interval.value_or(infinity);
    const auto file_of = [&](const std::string& name, double time) {
        return time == now ? folder / (name + ".tif")
                           : folder / "series" / (name + series_suffix(time, interval) + ".tif");
    };
    for (int set = 1; set * interval < now * (1 - 1e-12); ++set) {
        // A branch has none from before it began.
        const auto is_there = [&](const char* name) {
            return std::filesystem::exists(file_of(name, set * interval));
        };
        if (is_there("thickness") && is_there("temperature") && is_there("speed"))
            series.times.push_back(set * interval);
    }
    series.times.push_back(now);
    series.read = [&](const std::string& name, std::size_t index) {
        Raster raster = read_raster(file_of(name, series.times[index])).raster;
        if (raster.values.size() != grid.size())
            throw Failure("{} is of another grid", file_of(name, series.times[index]).string());
        return raster;
    };
    write_netcdf(folder / "flow.nc", series);
}

std::vector<std::string> result_warnings(const World& world) {
    std::vector<std::string> warnings = full_pool_warnings(world);
    const Ledger& ledger = world.ledger;
    if (ledger.left_domain > 0) {
        warnings.push_back(
            fmt::format("{:.4g} m3 of lava ({:.3g}%) left the map over the edge of the DEM or into no-data, "
                        "so area and run-out are lower bounds",
                        ledger.left_domain, 100 * ledger.left_domain / (ledger.erupted + ledger.placed)));
    }
    if (ledger.tephra_left_domain > 1e-3 * (ledger.erupted + ledger.placed)) {
        warnings.push_back(
            fmt::format("{:.4g} m3 of tephra fell off the map or into no-data", ledger.tephra_left_domain));
    }
    if (const double time = arrival_at_sea(world); time < infinity && !world.sea_level) {
        warnings.push_back(
            fmt::format("after {} lava reached wide, flat ground at height 0, probably the sea; with no "
                        "sea_level it flows on there as on dry land",
                        format_duration(time)));
    }
    if (world.grid().crs.empty()) {
        warnings.emplace_back(
            "the terrain has no coordinate system (CRS), so outline.geojson is in local metres");
    }
    return warnings;
}

}  // namespace scoria
