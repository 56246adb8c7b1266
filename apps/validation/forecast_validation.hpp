// Holds forecasts with the default uncertainty against real eruptions, and against runs that play the truth.
#pragma once

#include "hazard/forecast/forecast.hpp"
#include "validation/validation.hpp"

namespace scoria {

struct ForecastValidation {
    std::string tables;  // for a terminal
    std::vector<Bound> bounds;
};

/// Each forecast goes to a folder under that of the options. Throws
/// InputError if a file of `data` is missing.
ForecastValidation validate_forecasts(const std::filesystem::path& data, const EnsembleOptions& options);

/// The overrides that give La Palma's scenario its outlines until a time.
std::vector<std::string> la_palma_outlines(const std::filesystem::path& data, double until);

}  // namespace scoria
