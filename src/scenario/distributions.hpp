#pragma once

#include "core/setting.hpp"
#include "scenario/document.hpp"

namespace scoria {

/// Whether it is a table such as { uniform = [a, b] }.
bool is_distribution(const Node& node);

/// Gives each distribution in the document its draw, whose value is found when a setting reads it. A choice,
/// and a vent's list of classes, is replaced at once by the item that it picks.
void plan_draws(Node& document, const QuantileOf& quantile_of);

/// The value of a planned draw. A normal or log-normal distribution is cut off at the setting's range. Throws
/// InputError.
double drawn_value(const Node& node, const std::string& name, const SettingInfo& info, bool whole);

/// Replaces the distributions that were read with their values, and returns those draws.
std::vector<DrawnValue> fix_draws(Node& document);

}  // namespace scoria
