#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "run/folder/result_folder.hpp"
#include "scenario/scenario.hpp"
#include "simulation/measures.hpp"

namespace scoria {

/// The key under which a result raster records the first vent, as "x y".
inline constexpr const char* vent_metadata_key = "SCORIA_FIRST_VENT";

/// Gives `take` every raster that docs/results.md lists for such a world, after its name without the ending.
void for_each_raster(const World& world,
                     const std::function<void(const std::string&, const Raster&, const RasterLabel&)>& take);

/// The names of those for a setup that has run for so long, without their ending.
std::vector<std::string> raster_names(const Setup& setup, double time);

/// The name in its folder of a raster of the set at a time.
std::string series_name(const std::string& raster, double time, double interval);

/// The time of the set that a file of that name is in, or nothing for any other name.
std::optional<double> series_time(const std::string& name);

std::string time_series_csv(std::span<const Measures> rows);

/// flow.nc: thickness, temperature and speed from the rasters in series/, and from the folder's own at `now`.
void write_flow_series(ResultFolder& folder, const Scenario& scenario, const Grid& grid, double now);

/// What a reader of these results should be told.
std::vector<std::string> result_warnings(const World& world);

}  // namespace scoria
