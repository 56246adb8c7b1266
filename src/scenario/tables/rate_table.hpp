#pragma once

#include <string>
#include <string_view>

#include "core/dates.hpp"
#include "world/rate_curve.hpp"

namespace scoria {

struct RateTable {
    RateCurve curve;       // has at least one piece
    bool by_mass = false;  // in kg/s, not m³/s
    std::vector<std::string> warnings{};
};

/// Reads a table with start and end columns (constant over each interval) or a time column (linear between
/// rows). Cumulative volumes give the mean rate between rows. `column` picks among several rate columns, and
/// `file` is how errors call the text. Dates count from `time_zero`, and may be before it. Throws InputError.
RateTable parse_rate_table(std::string_view text, const std::string& file, const std::string& column,
                           const std::optional<DateTime>& time_zero = {});

}  // namespace scoria
