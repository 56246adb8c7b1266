#pragma once

#include <string>
#include <string_view>

namespace scoria {

/// The page of every key, as Markdown.
std::string scenario_reference();

/// Where a key belongs, as in "under [lava] or [[vent]]", or nothing if no table has it.
std::string homes_of(std::string_view key);

}  // namespace scoria
