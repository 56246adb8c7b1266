#include "scenario/tables/rate_dates.hpp"

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"

namespace scoria {
namespace {

// As in "Start (UTC+2)".
std::optional<double> zone_in_heading(const std::string& heading) {
    const std::string text = lower_case(heading);
    for (std::size_t at = text.find_first_of(" _(["); at != std::string::npos;
         at = text.find_first_of(" _([", at + 1)) {
        const std::string rest = text.substr(at + 1, text.find_first_of(")]_,", at + 1) - at - 1);
        if (const std::optional<double> zone = read_zone(rest)) return zone;
    }
    return text == "utc" ? std::optional(0.0) : std::nullopt;
}

// Whether text speaks of a zone: as three or four capitals that end like most zones' names, in words, or as
// Europe/Rome. Local time is the zone of `time_zero`, unless that is UTC.
bool speaks_of_a_zone(const std::string& text, const DateTime& time_zero) {
    const std::string lower = lower_case(text);
    for (const char* const phrase :
         {"standard time", "daylight", "summer time", "timezone", "time zone", "europe/", "america/",
          "pacific/", "atlantic/", "asia/", "africa/", "indian/"}) {
        if (lower.find(phrase) != std::string::npos) return true;
    }
    const std::vector<std::string> words = words_of(text);
    if (time_zero.zone == 0 && has_word(words, {"local", "locale", "lt"})) return true;
    return std::ranges::any_of(words, [&text](std::string word) {
        if (has_word({&word, 1},
                     {"last", "east", "west", "test", "list", "most", "post", "just", "fast", "best"}))
            return false;
        for (char& letter : word)
            letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
        return (word.size() == 3 || word.size() == 4) && (word.ends_with("ST") || word.ends_with("DT")) &&
               text.find(word) != std::string::npos;
    });
}

bool is_about_times(const std::string& line) {
    return has_word(words_of(line), {"time", "times", "time:", "date", "dates", "zone", "zone:", "timezone",
                                     "timezone:", "tz", "tz:"});
}

// As in "# All times are HST". A zone that follows a time, as in "Retrieved at 12:00 UTC", is only that
// time's.
std::optional<double> zone_in_remarks(const RateSheet& sheet) {
    for (const TextRow& row : sheet.remarks) {
        const std::string line = joined(row.cells, " ");
        const bool is_of_times = is_about_times(line);
        std::string_view before;
        for (const std::string_view piece : split(line, ' ')) {
            const std::size_t first = piece.starts_with('(') ? 1 : 0;
            const std::string_view word = piece.substr(first, piece.find_last_not_of(".)") + 1 - first);
            const bool in_capitals = word.size() > 2 && word[0] >= 'A' &&
                                     std::ranges::none_of(word, [](char letter) { return letter >= 'a'; });
            const bool follows_a_time =
                std::exchange(before, piece).find_first_of("0123456789") != std::string_view::npos;
            if (is_of_times && in_capitals && !follows_a_time && read_zone(word)) return read_zone(word);
        }
    }
    return std::nullopt;
}

std::optional<double> zone_of_column(const RateSheet& sheet, std::size_t column, const DateTime& time_zero) {
    const std::string& heading = sheet.header.cells[column];
    if (const std::optional<double> zone = zone_in_heading(heading)) return zone;
    const std::string& cell = sheet.rows[0].cells[column];
    const std::optional<DateTime> first = read_date(
        cell, read_date(cell, DateOrder::day_first) ? DateOrder::day_first : DateOrder::month_first);
    if (first && first->zone) return std::nullopt;
    const auto refuse = [&sheet](int line, const std::string& text) {
        throw InputError(
            R"-({}:{}: the time zone in "{}" is not known; give it in the heading as an offset, such as (UTC-10))-",
            sheet.file, line, text);
    };
    if (speaks_of_a_zone(heading, time_zero)) refuse(sheet.header.line, heading);
    // With no zone of its own, start_time is on the table's clock.
    if (!time_zero.zone) return std::nullopt;
    if (const std::optional<double> zone = zone_in_remarks(sheet)) return zone;
    for (const TextRow& row : sheet.remarks) {
        if (const std::string line = joined(row.cells, " ");
            is_about_times(line) && speaks_of_a_zone(line, time_zero))
            refuse(row.line, line);
    }
    return std::nullopt;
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

DateColumns::DateColumns(const RateSheet& sheet, const std::vector<std::size_t>& columns,
                         const std::optional<DateTime>& time_zero)
    : time_zero_(time_zero.value_or(DateTime())) {
    std::ranges::copy_if(columns, std::back_inserter(columns_), [&sheet](std::size_t column) {
        return sheet.columns[column].role == RateColumn::Role::date || sheet.mostly(column, is_date);
    });
    if (columns_.empty()) return;
    if (!time_zero) {
        throw InputError(
            "{}:{}: the table has dates, so the scenario needs a start_time at its top, as in start_time = "
            "2006-07-14T23:30:00+02:00",
            sheet.file, sheet.rows.front().line);
    }
    order_ = order_of(sheet, columns_);
    zones_.resize(sheet.columns.size());
    for (const std::size_t column : columns_) zones_[column] = zone_of_column(sheet, column, time_zero_);
}

bool DateColumns::holds(std::size_t column) const {
    return std::ranges::count(columns_, column) > 0;
}

double DateColumns::read(const std::string& cell, std::size_t column) const {
    std::optional<DateTime> moment = read_date(cell, order_);
    if (!moment && is_date(cell))
        throw InputError(R"("{}" has day and month the other way round from the rows before it)", cell);
    if (!moment) throw InputError(R"("{}" is not a date; write it like 2006-07-14 23:30)", cell);
    if (!moment->zone) moment->zone = zones_[column];
    return seconds_after(time_zero_, *moment);
}

}  // namespace scoria
