#pragma once

#include <fmt/format.h>

#include <array>
#include <string>

#include "scenario/scenario.hpp"

namespace scoria {

/// The words of a briefing in one language. Each {} stands for a figure or a time.
struct Phrases {
    const char* code;
    char decimal_mark;
    const char* percent_sign;
    const char* day_unit;
    const char* heading;
    const char* until;
    const char* mapped_on;
    const char* not_mapped;
    const char* likely_area;
    const char* possible_area;
    const char* runout;
    const char* chance_of_lava;
    const char* mapped_lava;
    const char* vent;
    const char* barrier;
    const char* places;
    const char* at_risk;
    std::array<const char*, 4> columns;  // chance, and the earliest, likely and latest arrival
    const char* counts;
    const char* none_at_risk;
    const char* no_targets;
    const char* unknown_targets;
    const char* extent;
    const char* surprise;
    const char* leaves_the_map;
    const char* failed_members;
    const char* method;
    const char* dates_in;
    const char* times_from_start;

    [[nodiscard]] std::string number(double value, int digits = 2) const;
    [[nodiscard]] std::string percent(double share) const;
    /// A date if the scenario has them, and otherwise the time since its start.
    [[nodiscard]] std::string time(const Scenario& scenario, double seconds) const;
};

/// Throws InputError for any but en, fr, it and es.
const Phrases& phrases_in(const std::string& language);

/// A phrase with its figures.
template <class... Figures>
std::string filled(const char* phrase, const Figures&... figures) {
    return fmt::format(fmt::runtime(phrase), figures...);
}

}  // namespace scoria
