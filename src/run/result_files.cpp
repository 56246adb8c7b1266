#include "run/result_files.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "core/text.hpp"
#include "core/units.hpp"
#include "io/files.hpp"
#include "io/netcdf_file.hpp"
#include "io/raster_file.hpp"
#include "simulation/fields.hpp"
#include "simulation/systems.hpp"
#include "world/particles/columns.hpp"

namespace scoria {

void for_each_raster(const World& world,
                     const std::function<void(const std::string&, const Raster&, const RasterLabel&)>& take) {
    const auto write = [&](const std::string& name, const Raster& raster, RasterLabel label) {
        label.metadata["SCORIA_TIME_S"] = fmt::format("{}", world.clock.time);
        if (!world.vents.empty()) {
            const Point vent = world.vents.front().middle();
            label.metadata[vent_metadata_key] = fmt::format("{} {}", vent.x, vent.y);
        }
        take(name, raster, label);
    };
    for (const RasterOutput& output : raster_outputs(world))
        write(std::string(output.name), output.make(world),
              {std::string(output.description), std::string(output.unit)});
}

std::vector<std::string> raster_names(const Setup& setup, double time) {
    std::vector<std::string> names;
    for (const RasterOutput& output : raster_outputs(setup, time)) names.emplace_back(output.name);
    return names;
}

std::string time_series_csv(std::span<const Measures> rows) {
    std::vector<std::string> cells(measure_columns.size());
    for (std::size_t i = 0; i < cells.size(); ++i) cells[i] = measure_columns.at(i).name;
    std::string text = joined(cells, ",") + "\n";
    for (const Measures& row : rows) {
        for (std::size_t i = 0; i < cells.size(); ++i)
            cells[i] = fmt::format("{:.12g}", row.*measure_columns.at(i).member);
        text += joined(cells, ",") + "\n";
    }
    return text;
}

std::string series_name(const std::string& raster, double time, double interval) {
    return std::fmod(interval, 1) == 0 ? fmt::format("series/{}_{:09.0f}s.tif", raster, time)
                                       : fmt::format("series/{}_{:013.3f}s.tif", raster, time);
}

std::optional<double> series_time(const std::string& name) {
    if (!name.starts_with("series/") || !name.ends_with("s.tif")) return std::nullopt;
    const std::size_t first = name.rfind('_') + 1;
    return parse_number(name.substr(first, name.size() - 5 - first));
}

void write_flow_series(ResultFolder& folder, const Scenario& scenario, const Grid& grid, double now) {
    RasterSeries series{scenario.heading(), grid, scenario.time_zero, {}, {}, {}};
    series.variables = {{"thickness", {"Thickness of liquid and solid lava", "m"}},
                        {"temperature", {"Core temperature of liquid lava", "degC"}},
                        {"speed", {"Depth-averaged speed of liquid lava", "m s-1"}}};
    const double interval = scenario.output.interval.value_or(infinity);
    const auto file_of = [&](const std::string& name, double time) {
        return folder.path() / (time == now ? name + ".tif" : series_name(name, time, interval));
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
    folder.write("flow.nc", netcdf_bytes(series));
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
    if (world.grid().crs.empty()) {
        warnings.emplace_back(
            "the terrain has no coordinate system (CRS), so outline.geojson is in local metres");
    }
    return warnings;
}

}  // namespace scoria
