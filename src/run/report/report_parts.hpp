#pragma once

#include "io/map/map_sheet.hpp"
#include "io/size_text.hpp"
#include "run/report/page.hpp"
#include "run/report/targets.hpp"

namespace scoria {

// What the reports of a run and of an ensemble share.

/// A sheet with the terrain, vents, barriers and targets. It points into `setup`.
MapContent base_sheet(const Scenario& scenario, const Setup& setup, std::span<const Target> targets);

/// A time such as "3.5 h", with its date if the scenario has one; "never" for NaN and infinity.
std::string time_text(const Scenario& scenario, double seconds);

/// The last sections: the terrain, the folder's scenario.toml, and the model's limits.
void add_inputs_and_limits(Page& page, const std::filesystem::path& folder, const Scenario& scenario,
                           const Grid& grid);

}  // namespace scoria
