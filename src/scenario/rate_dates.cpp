#include "scenario/rate_dates.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"

namespace scoria {
namespace {

bool mostly(const RateSheet& sheet, std::size_t column, bool (*is_of_the_kind)(std::string_view)) {
    return 2 * std::ranges::count_if(sheet.rows,
                                     [&](const TextRow& row) {
                                         return column < row.cells.size() &&
                                                is_of_the_kind(row.cells[column]);
                                     }) >=
           std::ssize(sheet.rows);
}

// As in "Start (UTC+2)".
std::optional<double> zone_in_heading(const std::string& heading) {
    const std::string text = lower_case(heading);
    for (std::size_t at = text.find_first_of(" _(["); at != std::string::npos;
         at = text.find_first_of(" _([", at + 1)) {
        const std::string rest = text.substr(at + 1, text.find_first_of(")]_,", at + 1) - at - 1);
        const std::optional<DateTime> moment = read_date("2000-01-01 00:00 " + rest, DateOrder::day_first);
        if (moment && moment->zone) return moment->zone;
    }
    return text == "utc" ? std::optional(0.0) : std::nullopt;
}

// As in "Date (dd/mm/yyyy)".
std::optional<DateOrder> order_in_heading(const std::string& heading) {
    const std::string text = lower_case(heading);
    if (text.find("dd") == std::string::npos || text.find("mm") == std::string::npos) return std::nullopt;
    return text.find("dd") < text.find("mm") ? DateOrder::day_first : DateOrder::month_first;
}

// The first cell that can be read one way only decides, and failing that a heading.
DateOrder order_of(const RateSheet& sheet, const std::vector<std::size_t>& columns) {
    std::string doubt;
    for (const TextRow& row : sheet.rows) {
        for (const std::size_t column : columns) {
            if (column >= row.cells.size()) continue;
            const std::optional<DateTime> day_first = read_date(row.cells[column], DateOrder::day_first);
            const std::optional<DateTime> month_first = read_date(row.cells[column], DateOrder::month_first);
            if (day_first.has_value() != month_first.has_value())
                return day_first ? DateOrder::day_first : DateOrder::month_first;
            if (day_first != month_first && doubt.empty())
                doubt = fmt::format("{}:{}: \"{}\"", sheet.file, row.line, row.cells[column]);
        }
    }
    for (const std::size_t column : columns) {
        if (const std::optional<DateOrder> order = order_in_heading(sheet.header.cells[column]))
            return *order;
    }
    if (doubt.empty()) return DateOrder::day_first;
    throw InputError(
        "{} is ambiguous in the order of day and month; write dates like 2006-07-14, or add (dd/mm/yyyy) or "
        "(mm/dd/yyyy) to the heading",
        doubt);
}

}  // namespace

void join_dates_and_clocks(RateSheet& sheet) {
    std::optional<std::size_t> dates;
    std::string heading;
    for (std::size_t i = 0; i < sheet.columns.size(); ++i) {
        if (mostly(sheet, i, is_date)) {
            dates = i;
            heading = sheet.header.cells[i];
        }
        if (!dates || !mostly(sheet, i, is_time_of_day)) continue;
        for (TextRow& row : sheet.rows) {
            if (i < row.cells.size() && !row.cells[i].empty())
                row.cells[i] = row.cells[*dates] + " " + row.cells[i];
        }
        RateColumn& clock = sheet.columns[i];
        if (clock.role_of_date == RateColumn::Role::time)
            clock.role_of_date = sheet.columns[*dates].role_of_date;
        clock.role = RateColumn::Role::date;
        sheet.header.cells[i] = heading + ", " + sheet.header.cells[i];
        sheet.header.cells[*dates].clear();
    }
}

DateColumns::DateColumns(const RateSheet& sheet, const std::vector<std::size_t>& columns,
                         const std::optional<DateTime>& time_zero)
    : sheet_(sheet), time_zero_(time_zero.value_or(DateTime())) {
    std::ranges::copy_if(columns, std::back_inserter(columns_), [&sheet](std::size_t column) {
        return sheet.columns[column].role == RateColumn::Role::date || mostly(sheet, column, is_date);
    });
    if (columns_.empty()) return;
    if (!time_zero) {
        throw InputError(
            "{}:{}: the table has dates, so the scenario needs a start_time at its top, as in start_time = "
            "2006-07-14T23:30:00+02:00",
            sheet.file, sheet.rows.front().line);
    }
    order_ = order_of(sheet, columns_);
}

bool DateColumns::holds(std::size_t column) const {
    return std::ranges::count(columns_, column) > 0;
}

double DateColumns::read(const std::string& cell, std::size_t column) const {
    std::optional<DateTime> moment = read_date(cell, order_);
    if (!moment && is_date(cell))
        throw InputError(R"("{}" has day and month the other way round from the rows before it)", cell);
    if (!moment) throw InputError(R"("{}" is not a date; write it like 2006-07-14 23:30)", cell);
    if (!moment->zone) moment->zone = zone_in_heading(sheet_.header.cells[column]);
    return seconds_after(time_zero_, *moment);
}

}  // namespace scoria
