#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace scoria {

/// The examples on a terrain, which load_scenario() reads.
std::vector<std::string> example_names();
/// With the forge.
std::vector<std::string> all_example_names();

/// Whether a name is an example's, and no file's.
bool is_built_in(const std::string& name);

/// The scenario's text, whose first line is a comment that describes it. Throws InputError for an unknown
/// name.
std::string_view example_text(std::string_view name);

/// The words of that comment.
std::string example_summary(std::string_view name);

}  // namespace scoria
