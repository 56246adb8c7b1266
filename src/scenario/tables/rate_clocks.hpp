#pragma once

#include "core/dates.hpp"
#include "scenario/tables/rate_sheet.hpp"

namespace scoria {

/// Joins the columns that together give a moment: year, month and day, a time of day, and a time zone. The
/// whole is left in one of them, and the others are retired. Throws InputError where a column could be read
/// two ways.
void join_parts_of_dates(RateSheet& sheet, const std::optional<DateTime>& time_zero);

}  // namespace scoria
