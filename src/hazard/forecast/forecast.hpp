#pragma once

#include "hazard/ensemble/ensemble.hpp"

namespace scoria {

inline constexpr std::int64_t usual_forecast_members = 40;

struct ForecastOptions {
    EnsembleOptions ensemble;             // 0 runs means as many as the folder's forecast has, or the usual
    std::vector<std::string> observed{};  // files, besides the scenario's observations
    std::string language = "en";          // of the briefing
};

/// Runs an ensemble with the default uncertainty through the scenario's observations and on to its end, and
/// writes its results with the briefing. It is otherwise like run_ensemble.
EnsembleOutcome run_forecast(const std::string& source, std::span<const std::string> overrides,
                             ForecastOptions options);

}  // namespace scoria
