// Finds when each feature of an observation's file was mapped.

#include <set>

#include "core/error.hpp"
#include "core/text.hpp"
#include "io/flow_stages.hpp"
#include "run/observations.hpp"
#include "scenario/alternatives.hpp"
#include "scenario/tables/data_table.hpp"

namespace scoria {
namespace {

using FieldValues = std::map<std::string, std::set<std::string>>;

// 20210924 is a date, and no number of seconds.
std::string unpacked(const std::string& text) {
    const bool is_packed = text.size() == 8 && (text.starts_with("19") || text.starts_with("20"));
    const std::string date =
        is_packed ? text.substr(0, 4) + "-" + text.substr(4, 2) + "-" + text.substr(6) : "";
    return is_date(date) ? date : text;
}

bool is_named_for_dates(const std::string& field) {
    return has_word(words_of(field), {"date", "datetime", "timestamp", "utc", "fecha"});
}

std::string time_field_of(const FieldValues& fields, const ObservationSettings& settings) {
    const std::string wanted = settings.time_field.empty() ? "time_s" : lower_case(settings.time_field);
    std::vector<std::string> all;
    std::vector<std::string> of_dates;
    std::vector<std::string> named_so;
    for (const auto& [field, values] : fields) {
        if (lower_case(field) == wanted) return field;
        all.push_back(field);
        if (std::ranges::all_of(values, is_date, unpacked)) of_dates.push_back(field);
        if (is_named_for_dates(field) || among({"time", "day", "days", "hour", "hours"}, lower_case(field)))
            named_so.push_back(field);
    }
    if (!settings.time_field.empty())
        throw InputError(R"(it has no attribute "{}"; it has {})", settings.time_field,
                         all.empty() ? "none" : joined(all));
    if (of_dates.empty()) of_dates = named_so;  // whose values then get a message
    if (of_dates.size() > 1)
        throw InputError("it has times in {}; choose one with time_field", joined(of_dates, " and "));
    return of_dates.empty() ? "" : of_dates[0];
}

// One date that can be read only one way settles the order of all.
DateTime date_among(const std::string& text, const std::set<std::string>& all) {
    std::vector<DateTime> readings;
    for (const DateOrder order : {DateOrder::day_first, DateOrder::month_first}) {
        const auto reads = [order](const std::string& other) { return read_date(other, order).has_value(); };
        const std::optional<DateTime> date = read_date(text, order);
        if (date && std::ranges::all_of(all, reads)) readings.push_back(*date);
    }
    return readings.size() == 1 ? readings[0] : parse_date(text);
}

// A bare number is in the unit that its field's name gives, or else in seconds.
double seconds_in(const std::string& text, const FieldValues::value_type& field,
                  const std::optional<DateTime>& time_zero) {
    const std::vector<std::string> words = words_of(field.first);
    if (const std::string date = has_word(words, {"s", "seconds"}) ? text : unpacked(text); is_date(date)) {
        if (!time_zero) throw InputError("its dates need start_time, at the top of the scenario");
        return seconds_after(*time_zero, date_among(date, field.second));
    }
    if (is_named_for_dates(field.first))
        throw InputError(R"(its {} "{}" is no date; write it as 2026-03-02T06:00)", field.first, text);
    const double unit = !parse_number(text)                       ? 1
                        : has_word(words, {"d", "day", "days"})   ? seconds_per_day
                        : has_word(words, {"h", "hour", "hours"}) ? 3600
                        : has_word(words, {"min", "minutes"})     ? 60
                                                                  : 1;
    return unit * parse_quantity(text, Quantity::time);
}

FieldValues values_of(std::span<const Feature> features) {
    FieldValues fields;
    for (const Feature& feature : features) {
        for (const auto& [field, value] : feature.attributes) fields[field].emplace(trimmed(value));
    }
    return fields;
}

}  // namespace

bool have_times(std::span<const Feature> features) {
    return std::ranges::any_of(values_of(features), [](const FieldValues::value_type& field) {
        return !time_field_of({field}, {}).empty();
    });
}

std::map<double, std::vector<Feature>> dated_features(const ObservationSettings& settings,
                                                      const std::optional<DateTime>& time_zero,
                                                      std::optional<double> fallback,
                                                      std::vector<std::string>& warnings) {
    std::vector<Feature> features = read_features(settings.source(), warnings, {.with_attributes = true});
    if (settings.time) {
        refuse_stages(features, settings.source(), warnings);
        return {{*settings.time, std::move(features)}};
    }
    FieldValues fields = values_of(features);
    // One date says nothing to a simulation that has none.
    if (fallback && !time_zero)
        std::erase_if(fields, [&settings](const FieldValues::value_type& field) {
            return field.second.size() == 1 && field.first != "time_s" && settings.time_field.empty();
        });
    try {
        const std::string field = time_field_of(fields, settings);
        if (field.empty() && !fallback)
            throw InputError(
                "it does not say when it was mapped; give its time or time_field under [[observation]]");
        std::map<double, std::vector<Feature>> dated;
        for (std::size_t i = 0; i < features.size(); ++i) {
            const std::map<std::string, std::string>& own = features[i].attributes;
            if (!field.empty() && !own.contains(field))
                throw InputError("its feature {} has no {}; fill that in, or leave it out with where", i + 1,
                                 field);
            dated[field.empty()
                      ? fallback.value_or(0)
                      : seconds_in(std::string(trimmed(own.at(field))), *fields.find(field), time_zero)]
                .push_back(features[i]);
        }
        if (field.empty()) refuse_stages(features, settings.source(), warnings);
        return dated;
    } catch (const InputError& error) {
        throw InputError("the observation {}: {}", settings.file.string(), error.what());
    }
}

}  // namespace scoria
