#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "scenario/scenario.hpp"
#include "simulation/measures.hpp"

namespace scoria {

/// The key under which a result raster records the first vent, as "x y".
inline constexpr const char* vent_metadata_key = "SCORIA_FIRST_VENT";

/// Writes every raster that docs/results.md lists for such a world, with `suffix` after each name.
void write_rasters(const std::filesystem::path& folder, const World& world, const std::string& suffix = "");

/// The suffix of the set in series/ at a time.
std::string series_suffix(double time, double interval);

void write_time_series(const std::filesystem::path& file, std::span<const Measures> rows);

/// flow.nc: thickness, temperature and speed from the rasters in series/, and from the folder's own at `now`.
void write_flow_series(const std::filesystem::path& folder, const Scenario& scenario, const Grid& grid,
                       double now);

/// What a reader of these results should be told.
std::vector<std::string> result_warnings(const World& world);

}  // namespace scoria
