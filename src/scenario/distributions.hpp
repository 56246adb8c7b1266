#pragma once

#include <functional>

#include "core/setting.hpp"
#include "scenario/document.hpp"

namespace scoria {

/// One value taken from a distribution.
struct DrawnValue {
    std::string key;
    std::string distribution;  // as it was written
    double quantile = 0.5;
    double value = 0;  // SI
    Quantity quantity = Quantity::number;
    std::string text{};  // the value as a scenario would give it
};

/// The quantile, from 0 to 1, at which the distribution of a dotted key is read.
using QuantileOf = std::function<double(const std::string&)>;

/// Those of one member of an ensemble. Each depends on its key alone, so varying another key changes none.
QuantileOf quantiles_of_member(std::uint64_t seed, std::int64_t member);

/// Whether it is a table such as { uniform = [a, b] }.
bool is_distribution(const Node& node);

/// Gives each distribution in the document its draw, whose value is found when a setting reads it.
void plan_draws(Node& document, const QuantileOf& quantile_of);

/// The value of a planned draw. A normal distribution is cut off at the setting's range. Throws InputError.
double drawn_value(const Node& node, const std::string& name, const SettingInfo& info, bool whole);

/// Replaces the distributions that were read with their values, and returns those draws.
std::vector<DrawnValue> fix_draws(Node& document);

}  // namespace scoria
