#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace scoria {

std::vector<std::string> example_names();

/// The scenario's text, whose first line is a comment that describes it. Throws InputError for an unknown
/// name.
std::string_view example_text(std::string_view name);

}  // namespace scoria
