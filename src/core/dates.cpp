#include "core/dates.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <span>

#include "core/error.hpp"
#include "core/text.hpp"
#include "core/units.hpp"

namespace scoria {
namespace {

constexpr std::array<std::string_view, 12> month_names = {"january",   "february", "march",    "april",
                                                          "may",       "june",     "july",     "august",
                                                          "september", "october",  "november", "december"};
constexpr std::array<std::string_view, 7> weekday_names = {"monday", "tuesday",  "wednesday", "thursday",
                                                           "friday", "saturday", "sunday"};
constexpr std::array<std::string_view, 8> filler_words = {"t", "at", "of", "st", "nd", "rd", "th", "h"};
// Hours ahead of UTC. Names with two meanings, such as CST and IST, are left out.
constexpr std::array zone_names = std::to_array<std::pair<std::string_view, int>>(
    {{"z", 0},     {"ut", 0},    {"utc", 0},   {"gmt", 0},  {"wet", 0},   {"west", 1},
     {"cet", 1},   {"cest", 2},  {"mez", 1},   {"mesz", 2}, {"eet", 2},   {"eest", 3},
     {"wib", 7},   {"wita", 8},  {"wit", 9},   {"jst", 9},  {"nzst", 12}, {"nzdt", 13},
     {"hst", -10}, {"akst", -9}, {"akdt", -8}, {"pdt", -7}});

// A run of digits or of letters.
struct DateField {
    std::string text;
    char mark = ' ';  // the last punctuation before it

    [[nodiscard]] bool is_number() const { return text[0] <= '9'; }
    [[nodiscard]] int number() const { return is_number() && text.size() <= 4 ? std::stoi(text) : -1; }
    [[nodiscard]] bool is_signed() const { return mark == '+' || mark == '-'; }
};

using DateFields = std::span<const DateField>;

// Counted from 1, or 0.
int place_among(std::span<const std::string_view> names, std::string_view word) {
    const auto found = std::ranges::find_if(
        names, [word](std::string_view name) { return word.size() >= 3 && name.starts_with(word); });
    return found == names.end() ? 0 : static_cast<int>(found - names.begin()) + 1;
}

// 20060714T233000 becomes 2006-07-14T23:30:00.
std::string with_marks(std::string text) {
    if (text.size() < 13 || text.find_first_not_of("0123456789") != 8 || text[8] != 't') return text;
    if (std::min(text.find_first_not_of("0123456789", 9), text.size()) == 15) text.insert(13, ":");
    return text.insert(11, ":").insert(6, "-").insert(4, "-");
}

// Empty if the text has anything that no date has.
std::vector<DateField> date_fields(std::string_view given) {
    if (given.size() > 80) return {};
    std::string text = with_marks(lower_case(trimmed(given)));
    for (const std::string_view space : {"\u00a0", "\u202f"}) {
        while (text.find(space) != std::string::npos) text.replace(text.find(space), space.size(), " ");
    }
    std::vector<DateField> fields;
    char mark = ' ';
    bool in_field = false;
    for (const char letter : text) {
        const bool digit = letter >= '0' && letter <= '9';
        if (digit || (letter >= 'a' && letter <= 'z')) {
            if (!in_field || fields.back().is_number() != digit) fields.push_back({"", mark});
            fields.back().text += letter;
            in_field = true;
            mark = ' ';
            continue;
        }
        if (std::string_view(" -+/.,:").find(letter) == std::string_view::npos) return {};
        if (letter != ' ') mark = letter;
        in_field = false;
    }
    std::erase_if(fields, [](const DateField& field) {
        return std::ranges::count(filler_words, field.text) > 0 || place_among(weekday_names, field.text) > 0;
    });
    return fields;
}

// The year, month and day among the first three fields.
std::array<DateField, 3> in_iso_order(DateFields fields, DateOrder order) {
    if (fields[0].is_number() && fields[0].text.size() == 4) return {fields[0], fields[1], fields[2]};
    const bool month_first = !fields[0].is_number() || (fields[1].is_number() && fields[1].mark != '.' &&
                                                        order == DateOrder::month_first);
    return {fields[2], fields[month_first ? 0 : 1], fields[month_first ? 1 : 0]};
}

std::optional<double> midnight_of(DateFields fields, DateOrder order) {
    const auto [year, month, day] = in_iso_order(fields, order);
    if (month.is_number()) {
        const char mark = fields[1].mark;
        if (mark != fields[2].mark || std::string_view("-/.").find(mark) == std::string_view::npos)
            return std::nullopt;
        if (year.text.size() == 2 && mark == '-') return std::nullopt;  // its year may as well be first
    }
    const int month_number = month.is_number() ? month.number() : place_among(month_names, month.text);
    if (!year.is_number() || (year.text.size() != 2 && year.text.size() != 4) || day.text.size() > 2 ||
        day.number() < 1 || month_number < 1 || month_number > 12)
        return std::nullopt;
    const int whole_year = year.number() + (year.text.size() == 4 ? 0 : year.number() < 69 ? 2000 : 1900);
    const std::chrono::year_month_day date = std::chrono::year(whole_year) / month_number / day.number();
    if (!date.ok()) return std::nullopt;
    return static_cast<double>(std::chrono::sys_days(date).time_since_epoch().count()) * seconds_per_day;
}

// Takes the time of day off the front of the fields; midnight if there is none.
std::optional<double> take_time_of_day(DateFields& fields) {
    std::array<double, 4> parts{};  // hours, minutes, seconds and their fraction
    std::size_t count = 0;
    for (; count < 4 && count < fields.size() && fields[count].is_number(); ++count) {
        const DateField& field = fields[count];
        if (count > 0 ? field.is_signed() : field.mark == '+') break;
        if (count == 3 ? field.mark != '.' && field.mark != ',' : field.text.size() > 2) return std::nullopt;
        parts.at(count) = parse_number((count == 3 ? "0." : "") + field.text).value_or(0);
    }
    fields = fields.subspan(count);
    if (!fields.empty() && (fields[0].text == "am" || fields[0].text == "pm")) {
        if (parts[0] < 1 || parts[0] > 12) return std::nullopt;
        parts[0] = std::fmod(parts[0], 12) + (fields[0].text == "pm" ? 12 : 0);
        fields = fields.subspan(1);
    } else if (count == 1) {
        return std::nullopt;
    }
    const double seconds = 3600 * parts[0] + 60 * parts[1] + parts[2] + parts[3];
    if (parts[1] > 59 || parts[2] > 60 || seconds > seconds_per_day) return std::nullopt;
    return seconds;
}

// All of the fields, as Z, CEST, +02:00, -0330 or UTC+2.
std::optional<double> zone_of(DateFields fields) {
    if (!fields[0].is_number()) {
        const auto named =
            std::ranges::find(zone_names, fields[0].text, &std::pair<std::string_view, int>::first);
        if (named == zone_names.end() || (named->second != 0 && fields.size() > 1)) return std::nullopt;
        if (fields.size() == 1) return 3600.0 * named->second;
        fields = fields.subspan(1);
    }
    const bool packed = fields[0].text.size() == 4;
    const int hours = packed ? fields[0].number() / 100 : fields[0].number();
    const int minutes = packed ? fields[0].number() % 100 : fields.size() == 2 ? fields[1].number() : 0;
    if (!fields[0].is_signed() || fields.size() > (packed ? 1U : 2U) || std::min(hours, minutes) < 0 ||
        hours > 14 || minutes > 59)
        return std::nullopt;
    return (fields[0].mark == '-' ? -60.0 : 60.0) * (60 * hours + minutes);
}

}  // namespace

std::optional<DateTime> read_date(std::string_view text, DateOrder order) {
    const std::vector<DateField> fields = date_fields(text);
    if (fields.size() < 3) return std::nullopt;
    DateFields rest = DateFields(fields).subspan(3);
    const std::optional<double> midnight = midnight_of(fields, order);
    const std::optional<double> time = take_time_of_day(rest);
    const std::optional<double> zone = rest.empty() ? std::nullopt : zone_of(rest);
    if (!midnight || !time || (!rest.empty() && !zone)) return std::nullopt;
    return DateTime{*midnight + *time, zone};
}

bool is_date(std::string_view text) {
    return read_date(text, DateOrder::day_first) || read_date(text, DateOrder::month_first);
}

bool is_time_of_day(std::string_view text) {
    return text.find_first_of(":hH") <= 2 && is_date("2000-01-01 " + std::string(text));
}

std::optional<double> read_zone(std::string_view text) {
    const std::optional<DateTime> moment =
        read_date(fmt::format("2000-01-01 00:00 {}", text), DateOrder::day_first);
    return moment ? moment->zone : std::nullopt;
}

DateTime parse_date(std::string_view text) {
    const std::optional<DateTime> day_first = read_date(text, DateOrder::day_first);
    const std::optional<DateTime> month_first = read_date(text, DateOrder::month_first);
    if (day_first && month_first && day_first != month_first)
        throw InputError(R"("{}" is ambiguous in the order of day and month; write it like 2006-07-14)",
                         text);
    if (day_first) return *day_first;
    if (month_first) return *month_first;
    throw InputError(R"("{}" is not a date; write it like 2006-07-14 23:30)", text);
}

double seconds_after(const DateTime& zero, const DateTime& moment) {
    if (!moment.zone) return moment.clock - zero.clock;
    if (!zero.zone)
        throw InputError("the date has a time zone and start_time has none; end that with Z or +02:00");
    return (moment.clock - *moment.zone) - (zero.clock - *zero.zone);
}

std::string format_date(const DateTime& zero, double seconds_later) {
    const std::chrono::sys_seconds time{std::chrono::seconds(std::llround(zero.clock + seconds_later))};
    const std::chrono::sys_days day = std::chrono::floor<std::chrono::days>(time);
    const std::chrono::year_month_day date(day);
    const std::int64_t second = (time - day).count();
    std::string text = fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}", static_cast<int>(date.year()),
                                   static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()),
                                   second / 3600, second / 60 % 60, second % 60);
    if (!zero.zone) return text;
    const std::int64_t minutes = std::llround(std::abs(*zero.zone) / 60);
    return text + fmt::format("{}{:02}:{:02}", *zero.zone < 0 ? '-' : '+', minutes / 60, minutes % 60);
}

double parse_time(std::string_view text, const std::optional<DateTime>& time_zero) {
    if (!is_date(text)) return parse_quantity(text, Quantity::time);
    if (!time_zero) throw InputError("a date needs start_time in the scenario");
    return seconds_after(*time_zero, parse_date(text));
}

}  // namespace scoria
