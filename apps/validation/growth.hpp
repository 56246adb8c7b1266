#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "simulation/measures.hpp"

namespace scoria {

/// The time, area and run-out of each row of a file with the columns date, area_km2 and
/// max_distance_from_vent_m. Time counts from the first date. Throws InputError.
std::vector<Measures> read_growth(const std::filesystem::path& file);

/// Run-out and area against time, as a PNG file's bytes.
std::string growth_plot(const std::string& title, std::span<const Measures> simulated,
                        std::span<const Measures> mapped);

}  // namespace scoria
