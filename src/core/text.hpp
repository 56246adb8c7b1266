#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace scoria {

/// Without surrounding white space, no-break spaces included.
std::string_view trimmed(std::string_view text);
std::string lower_case(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
std::string joined(std::span<const std::string> parts, std::string_view separator = ", ");

/// With control characters shown as escapes, so that users' text cannot break a line or drive a terminal.
std::string printable(std::string_view text);

/// The finite number that the whole of `text` spells, in any locale.
std::optional<double> parse_number(std::string_view text);

/// The candidate that the fewest edits turn `word` into.
std::string nearest_word(std::string_view word, std::span<const std::string> candidates);

}  // namespace scoria
