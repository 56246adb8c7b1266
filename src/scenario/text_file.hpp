#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace scoria {

/// UTF-8 with "\n" line ends, from UTF-8 or Latin-1 bytes with any line ends.
std::string decode_text(std::string_view bytes);

/// Why std::filesystem::exists() found no file, as words to follow its name.
std::string absence(const std::error_code& error);

/// A user's text file through decode_text. `what` names it in errors, as in "rate file".
std::string read_text_file(const std::filesystem::path& path, std::string_view what);

}  // namespace scoria
