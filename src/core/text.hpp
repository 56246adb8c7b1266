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

/// UTF-8 with "\n" line ends, from UTF-8 or Latin-1 bytes with any line ends.
std::string decode_text(std::string_view bytes);

/// Why std::filesystem::exists() found no file, as words to follow its name.
std::string absence(const std::error_code& error);

/// A user's text file through decode_text. `what` names it in errors, as in "rate file".
std::string read_text_file(const std::filesystem::path& path, std::string_view what);

}  // namespace scoria
