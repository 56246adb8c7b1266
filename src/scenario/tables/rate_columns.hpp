#pragma once

#include <string>
#include <string_view>

namespace scoria {

/// What the heading of a column in a rate file says.
struct RateColumn {
    enum class Role { start, end, time, date, rate };

    Role role = Role::rate;
    std::string name;                // in lower case, with words joined by '_' and without the unit
    double to_si = 1;                // seconds, m³/s or kg/s in one of the column's units
    bool by_mass = false;            // the rate is a mass rate
    bool unknown_unit = false;       // it seems to give a unit, but none that suits the role
    Role role_of_date = Role::time;  // what a column of dates stands for, if no other gives the times
    bool has_unit = false;

    /// What a column in the role of a rate holds, by its heading.
    enum class Content { unnamed, rate, cumulative_volume, other };
    Content content = Content::unnamed;
};

/// Understands such headings as "t_start_s", "End (days)", "Time [h]", "vent1_m3s" and "Rate (kg/s)".
RateColumn read_heading(std::string_view heading);

}  // namespace scoria
