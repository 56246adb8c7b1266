#include "scenario/tables/rate_columns.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "core/text.hpp"
#include "core/units.hpp"
#include "scenario/tables/data_table.hpp"

namespace scoria {
namespace {

using Role = RateColumn::Role;
using Words = std::vector<std::string>;

bool names_a_rate(const Words& words) {
    return has_word(words, {"rate", "flux", "discharge", "tadr", "caudal", "tasa", "portata", "tasso",
                            "flusso", "débit", "debit", "taux"});
}

Role role_of(const Words& words) {
    const auto has = [&words](std::initializer_list<std::string_view> names) {
        return has_word(words, names);
    };
    if (names_a_rate(words) || has({"zone", "timezone", "tz", "offset"})) return Role::rate;
    if (has({"date", "datetime", "timestamp", "utc"})) return Role::date;
    if (has({"start", "tstart", "starttime", "begin", "t0", "inicio", "inizio", "début", "debut"}))
        return Role::start;
    if (has({"end", "tend", "endtime", "stop", "until", "t1", "fin"}) || words == Words{"fine"})
        return Role::end;
    if (has({"time", "elapsed", "tiempo", "tempo", "temps", "zeit", "hhmm"}) || words == Words{"t"})
        return Role::time;
    if (words == Words{"from"}) return Role::start;
    return words == Words{"to"} ? Role::end : Role::rate;
}

// Reads the last `count` words as a unit that suits the words before them.
bool read_with_unit(const Words& words, std::size_t count, RateColumn& column) {
    const std::span<const std::string> unit = std::span(words).last(count);
    const Words name(words.begin(), words.end() - static_cast<std::ptrdiff_t>(count));
    for (const Quantity quantity : {Quantity::volume_rate, Quantity::mass_rate, Quantity::time}) {
        std::optional<double> factor = to_si(1, joined(unit, "/"), quantity);
        if (!factor) factor = to_si(1, joined(unit, ""), quantity);
        if (!factor) continue;
        // A heading that is only a unit of time, such as "day", is the time.
        Role role = quantity != Quantity::time ? Role::rate : name.empty() ? Role::time : role_of(name);
        if (quantity == Quantity::time && role == Role::rate) continue;
        if (quantity == Quantity::mass_rate && joined(unit, "/") == "t/s" && name.empty())
            continue;  // t, in s
        column = {role, joined(name, "_"), *factor, quantity == Quantity::mass_rate, false, Role::time, true};
        return true;
    }
    return false;
}

// Whether a heading ends in what may be a unit that is not known, as "time_months" and "rate_ft3_s" do.
// Taking those for SI would give a wrong eruption without a word.
bool hides_a_unit(std::string_view heading, const Words& words, Role role) {
    if (words.empty() || role == Role::date) return false;
    if (role != Role::rate) {
        const auto is_plain = [](const std::string& word) {
            return role_of({word}) != Role::rate || word == "eruption" || word == "since" ||
                   word == "interval";
        };
        return !std::ranges::all_of(words, is_plain);
    }
    const auto is_an_amount = [](const std::string& word) {
        constexpr std::array amounts = {"kg",  "t",   "kt", "mt", "tons", "tonnes", "l",   "litres", "liters",
                                        "gal", "cfs", "m3", "m³", "km3",  "km³",    "mm3", "ft3",    "ft³"};
        return std::ranges::find(amounts, word) != amounts.end();
    };
    if (std::ranges::any_of(words, is_an_amount)) return true;
    const bool ratio =
        heading.find('/') != std::string_view::npos || lower_case(heading).find("per") != std::string::npos;
    return words.size() > 1 && to_si(1, words.back(), Quantity::time) &&
           (ratio || words[words.size() - 2].ends_with('3'));
}

RateColumn column_of(std::string_view heading) {
    for (const std::string_view wide : {"（", "）"}) {  // as an East Asian keyboard types brackets
        if (const std::size_t at = heading.find(wide); at != std::string_view::npos) {
            return column_of(std::string(heading).replace(at, wide.size(), wide == "（" ? "(" : ")"));
        }
    }
    const Words words = words_of(heading);
    const std::size_t bracket = heading.find_first_of("([");
    RateColumn column{role_of(words), joined(words, "_"), 1, false, false};
    if (bracket != std::string_view::npos) {
        const Words name = words_of(heading.substr(0, bracket));
        if (read_with_unit(words, words.size() - name.size(), column)) return column;
        return {role_of(name), joined(name, "_"), 1, false, true};
    }
    for (std::size_t count = std::min<std::size_t>(words.size(), 2); count > 0; --count) {
        if (read_with_unit(words, count, column)) return column;
    }
    // As in "days since start", where the unit comes first.
    if (words.size() > 1 && (words[1] == "since" || words[1] == "after" || words[1] == "elapsed")) {
        if (const std::optional<double> factor = to_si(1, words[0], Quantity::time)) {
            return {Role::time, column.name, *factor, false, false, Role::time, true};
        }
    }
    column.unknown_unit = hides_a_unit(heading, words, column.role);
    return column;
}

// As in "Cumulative volume (10^6 m3)". The rest of the heading must be such a unit, or nothing.
void read_as_cumulative(const Words& words, RateColumn& column) {
    Words unit = words;
    std::erase_if(unit, [](const std::string& word) {
        return word.starts_with("cum") || word.starts_with("acum") || word.starts_with("accum") ||
               word.starts_with("vol") || has_word({&word, 1}, {"erupted", "lava", "bulk", "dre", "total"});
    });
    const std::optional<double> factor = unit.empty() ? 1 : to_si(1, joined(unit, ""), Quantity::volume);
    column.content = factor ? RateColumn::Content::cumulative_volume : RateColumn::Content::other;
    column.to_si = factor.value_or(1);
    column.unknown_unit = false;
    column.has_unit = !unit.empty();
}

void read_content(const Words& words, RateColumn& column) {
    using Content = RateColumn::Content;
    const auto starts = [&words](std::initializer_list<std::string_view> stems) {
        return std::ranges::any_of(stems, [&words](std::string_view stem) {
            return std::ranges::any_of(words,
                                       [stem](const std::string& word) { return word.starts_with(stem); });
        });
    };
    const bool is_not_lava = starts({"so2", "co2", "gas", "heat", "radian", "power", "vrp", "frp", "thermal",
                                     "err", "uncert", "std", "sigma", "advance"});
    const bool is_no_rate = starts({"vol",    "area",   "length", "dist",  "runout", "thick",  "depth",
                                    "height", "width",  "elev",   "temp",  "speed",  "veloc",  "visc",
                                    "mass",   "tremor", "rsam",   "count", "pixel",  "longit", "latit"});
    const bool is_cumulative =
        !column.has_unit &&
        (starts({"cum", "acum", "accum"}) || (starts({"total"}) && starts({"vol"}) && !names_a_rate(words)));
    const bool says_rate = column.has_unit || names_a_rate(words) || has_word(words, {"q", "mer"});
    if (is_not_lava || (is_no_rate && !is_cumulative && !says_rate && !starts({"volcan"}))) {
        column.content = Content::other;
    } else if (is_cumulative) {
        read_as_cumulative(words, column);
    } else if (says_rate) {
        column.content = Content::rate;
        column.by_mass = column.by_mass || (!column.has_unit && has_word(words, {"mass", "mer"}));
    } else if (starts({"effus", "flow", "inflow", "vent", "fissure"})) {
        column.content = Content::rate;
    }
}

}  // namespace

RateColumn read_heading(std::string_view heading) {
    RateColumn column = column_of(heading);
    if (column.role == Role::rate) read_content(words_of(heading), column);
    Words words = words_of(column.name);
    std::erase_if(words, [](const std::string& word) { return role_of({word}) == Role::date; });
    if (const Role edge = role_of(words); edge == Role::start || edge == Role::end)
        column.role_of_date = edge;
    return column;
}

}  // namespace scoria
