#include "scenario/tables/delimited_text.hpp"

#include <algorithm>
#include <cctype>
#include <span>

#include "core/text.hpp"

namespace scoria {
namespace {

// Whether the quote before `text` opens a cell: another must close it, just before the cell's end. If not,
// it is a ditto mark or part of a remark, and must not swallow the rows after it.
bool opens_a_cell(std::string_view text, char delimiter) {
    std::size_t end = text.find('"');
    while (end != std::string_view::npos && text.substr(end + 1).starts_with('"'))
        end = text.find('"', end + 2);
    if (end == std::string_view::npos) return false;
    const std::string_view inside = text.substr(0, end);
    if (inside.find('\n') == std::string_view::npos) return true;
    const std::size_t next = std::min(text.find_first_not_of(" \r", end + 1), text.size());
    const bool ends_cell = next == text.size() || text[next] == delimiter || text[next] == '\n';
    return ends_cell && !inside.ends_with(delimiter);  // or that quote stands in a later row's cell
}

// As a spreadsheet shows an error or too narrow a column: #N/A, #DIV/0!, #NAME?, #NV, #####.
bool is_cell_error(std::span<const std::string> cells) {
    const std::string& cell = cells[0];
    if (cell.find_first_not_of('#') == std::string::npos) return cell.size() > 2 && cells.size() > 1;
    const auto is_lower = [](unsigned char letter) { return std::islower(letter) != 0 || letter == ' '; };
    return std::ranges::none_of(cell, is_lower) &&
           (cell.starts_with("#N") || cell.ends_with('!') || cell.ends_with('?'));
}

// Takes one row off the front of `text`. A quoted cell may hold delimiters, doubled quotes and line ends.
std::vector<std::string> take_row(std::string_view& text, char delimiter, int& line) {
    std::vector<std::string> cells(1);
    bool quoted = false;
    while (!text.empty()) {
        const char letter = text.front();
        text.remove_prefix(1);
        line += letter == '\n' ? 1 : 0;
        if (letter == '"' && quoted && text.starts_with('"')) {
            cells.back() += '"';
            text.remove_prefix(1);
        } else if (letter == '"' &&
                   (quoted || (trimmed(cells.back()).empty() && opens_a_cell(text, delimiter)))) {
            quoted = !quoted;
        } else if (letter == '\n' && !quoted) {
            break;
        } else if ((letter == delimiter || (letter == '\t' && delimiter == ' ')) && !quoted) {
            if (delimiter != ' ' || !cells.back().empty()) cells.emplace_back();
        } else if (letter != '\0') {  // with which fixed-width exports pad
            cells.back() += letter;
        }
    }
    for (std::string& cell : cells) cell = std::string(trimmed(cell));
    while (!cells.empty() && cells.back().empty()) cells.pop_back();
    return cells;
}

// Without the spaces and apostrophes that group digits, and with a typographic minus made plain.
std::string plain_digits(std::string_view cell) {
    std::string text(cell);
    if (text.starts_with("\u2212")) text.replace(0, 3, "-");
    const auto digits_at = [&text](std::size_t at) {
        return std::min(text.find_first_not_of("0123456789", at), text.size()) - at;
    };
    for (const std::string_view mark : {" ", "'", "\u2019", "\u00a0", "\u202f"}) {
        for (std::size_t at = text.find(mark); at != std::string::npos; at = text.find(mark, at + 1)) {
            if (digits_at(at + mark.size()) == 3) text.erase(at, mark.size());
        }
    }
    return text;
}

// Whether every `mark` in the text stands where a thousands separator could.
bool groups_thousands(std::string_view text, char mark) {
    if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
    const std::size_t whole = std::min(text.find(mark == ',' ? '.' : ','), text.size());
    const std::vector<std::string_view> groups = split(text.substr(0, whole), mark);
    const auto is_digits = [](std::string_view group) {
        return std::ranges::all_of(group, [](unsigned char letter) { return std::isdigit(letter) != 0; });
    };
    return groups.size() > 1 && !groups[0].empty() && groups[0].size() <= 3 && groups[0][0] != '0' &&
           std::ranges::all_of(groups, is_digits) && text.find(mark, whole) == std::string_view::npos &&
           std::all_of(groups.begin() + 1, groups.end(),
                       [](std::string_view group) { return group.size() == 3; });
}

std::optional<double> read_with(std::string_view cell, char decimal_mark) {
    std::string text = plain_digits(cell);
    const char other = decimal_mark == ',' ? '.' : ',';
    if (text.find(other) != std::string::npos && !groups_thousands(text, other)) return std::nullopt;
    std::erase(text, other);
    std::ranges::replace(text, ',', '.');
    return parse_number(text);
}

}  // namespace

std::vector<TextRow> split_rows(std::string_view text, char delimiter) {
    std::vector<TextRow> rows;
    for (int line = 1; !text.empty();) {
        const int first_line = line;
        const bool quoted = text.starts_with('"');
        std::vector<std::string> cells = take_row(text, delimiter, line);
        if (cells.empty()) continue;
        // A spreadsheet puts quotes round a comment that has a comma in it.
        const bool comment =
            cells[0].starts_with('#') && !is_cell_error(cells) && (!quoted || cells.size() == 1);
        rows.push_back({first_line, std::move(cells), comment});
    }
    return rows;
}

std::string quoted_cell(std::string_view text) {
    if (text.find_first_of("\",;\t\r\n") == std::string_view::npos && !text.starts_with('#'))
        return std::string(text);
    std::string cell = "\"";
    for (const char letter : text) cell.append(letter == '"' ? 2 : 1, letter);
    return cell + '"';
}

std::string text_cell(std::string_view text) {
    const bool formula = text.find_first_of("\t\r") == 0 || trimmed(text).find_first_of("=+-@") == 0;
    return quoted_cell((formula ? "'" : "") + std::string(text));
}

NumberStyle::NumberStyle(const std::vector<std::string>& cells, char delimiter) : delimiter_(delimiter) {
    for (const std::string& cell : cells) {
        const bool with_point = read_with(cell, '.').has_value();
        if (with_point == read_with(cell, ',').has_value()) continue;
        decimal_mark_ = with_point ? '.' : ',';
        return;
    }
}

std::optional<double> NumberStyle::read(std::string_view cell) const {
    return read_with(cell, decimal_mark_ == 0 ? '.' : decimal_mark_);
}

bool NumberStyle::is_ambiguous(std::string_view cell) const {
    if (decimal_mark_ != 0 || read_with(cell, '.') == read_with(cell, ',')) return false;
    // A point is a decimal point, except among semicolons, which come from places that write 1.234 for 1234.
    return delimiter_ == ';' || cell.find(',') != std::string_view::npos;
}

}  // namespace scoria
