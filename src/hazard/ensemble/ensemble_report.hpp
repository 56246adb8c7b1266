#pragma once

#include "hazard/ensemble/ensemble_results.hpp"

namespace scoria {

/// Writes the maps and report.html. The targets are the last places of `odds`.
void write_ensemble_report(ResultFolder& folder, const Family& family, std::span<const Target> targets,
                           const Tally& tally, const Odds& odds);

}  // namespace scoria
