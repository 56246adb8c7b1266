#pragma once

#include "hazard/ensemble/ensemble_results.hpp"
#include "run/report/report_parts.hpp"

namespace scoria {

/// A sheet with all but the vents that are drawn. It points into the family.
MapContent ensemble_sheet(const Family& family, std::span<const Target> targets);

/// Writes the maps, and adds them to the page with how the members differ, the inputs and the limits.
void add_ensemble_details(Page& page, ResultFolder& folder, const Family& family,
                          std::span<const Target> targets, const Tally& tally, const Odds& odds);

/// Writes the maps and report.html. The targets are the last places of `odds`.
void write_ensemble_report(ResultFolder& folder, const Family& family, std::span<const Target> targets,
                           const Tally& tally, const Odds& odds);

}  // namespace scoria
