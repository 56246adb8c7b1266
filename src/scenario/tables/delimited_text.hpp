#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace scoria {

struct TextRow {
    int line;
    std::vector<std::string> cells;  // trimmed and unquoted, without empty ones at the end
    bool is_comment = false;         // it starts with a # that is not in quotes
};

/// The rows of a table as a spreadsheet saves it, without empty ones. A space as the delimiter stands for any
/// run of spaces and tabs.
std::vector<TextRow> split_rows(std::string_view text, char delimiter);

/// Text as a cell among commas, in quotes if it needs them.
std::string quoted_cell(std::string_view text);

/// The same for users' text, with an apostrophe before what a spreadsheet would take for a formula.
std::string text_cell(std::string_view text);

/// What a file's numbers show about its decimal mark.
class NumberStyle {
public:
    NumberStyle(const std::vector<std::string>& cells, char delimiter);

    /// The number in a cell, with or without thousands separators. Nothing if it holds none.
    [[nodiscard]] std::optional<double> read(std::string_view cell) const;

    /// Whether a cell such as "1,234" could be read two ways, with nothing in the file to settle which.
    [[nodiscard]] bool is_ambiguous(std::string_view cell) const;

private:
    char decimal_mark_ = 0;  // 0 if unsettled
    char delimiter_;
};

}  // namespace scoria
