// Dates as people write them. A simulation counts seconds from its scenario's start_time.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace scoria {

/// A date and time as it was written.
struct DateTime {
    double clock = 0;              // seconds since 1970 began on the same clock
    std::optional<double> zone{};  // seconds by which that clock is ahead of UTC

    friend bool operator==(const DateTime&, const DateTime&) = default;
};

enum class DateOrder { day_first, month_first };

/// Reads such spellings as 2006-07-14T23:30+02:00, 14.07.2006 23:30, 7/14/06 11:30 PM and 14 July 2006. The
/// order counts only where the spelling does not show it. Nothing if the text is no date in that order.
std::optional<DateTime> read_date(std::string_view text, DateOrder order);

/// Whether it is a date in either order.
bool is_date(std::string_view text);

/// Whether it is a time of day alone, such as 23:30, 23h30 or 11:30:15 PM.
bool is_time_of_day(std::string_view text);

/// The seconds by which a zone such as UTC, CEST, +02:00 or UTC-10 is ahead of UTC. Nothing for any other
/// text.
std::optional<double> read_zone(std::string_view text);

/// Throws InputError if the text is no date, or could be either of two.
DateTime parse_date(std::string_view text);

/// A date with no zone takes that of `zero`. Throws InputError if only `moment` has one.
double seconds_after(const DateTime& zero, const DateTime& moment);

/// As ISO 8601, to the second, in the zone of `zero`.
std::string format_date(const DateTime& zero, double seconds_later = 0);

/// Seconds from time zero, given as a duration or a date. Throws InputError.
double parse_time(std::string_view text, const std::optional<DateTime>& time_zero);

}  // namespace scoria
