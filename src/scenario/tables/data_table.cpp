#include "scenario/tables/data_table.hpp"

#include <algorithm>

#include "core/dates.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "scenario/text_file.hpp"

namespace scoria {
namespace {

bool holds_value(std::string_view cell) {
    return looks_numeric(cell) || is_date(cell);
}

bool holds_geometry(std::string_view cell) {
    const std::string start = lower_case(cell.substr(0, 5));
    return cell.ends_with(')') &&
           (start == "point" || start == "lines" || start == "polyg" || start == "multi");
}

bool is_data(const TextRow& row) {
    return std::ranges::count_if(row.cells, holds_value) >= 2 ||
           std::ranges::any_of(row.cells, holds_geometry);
}

// A comment as a header over `next`, whether its # is a heading or only marks the line.
std::optional<TextRow> uncommented(TextRow row, const TextRow& next) {
    if (row.cells[0] != "#") row.cells[0] = trimmed(std::string_view(row.cells[0]).substr(1));
    if (row.cells[0] == "#" && row.cells.size() == next.cells.size() + 1) row.cells.erase(row.cells.begin());
    const bool fits = row.cells.size() == next.cells.size() ||
                      (row.cells[0] == "#" && row.cells.size() > next.cells.size() &&
                       row.cells.size() < 2 * next.cells.size());
    return fits && is_data(next) ? std::optional(row) : std::nullopt;
}

// "#1 Mill Road" is a name, unless the other rows start with numbers.
void sort_out_comments(DataTable& table) {
    const bool starts_with_values = std::ranges::any_of(
        table.rows, [](const TextRow& row) { return !row.is_comment && holds_value(row.cells[0]); });
    for (TextRow& row : table.rows) {
        if (!row.is_comment) continue;
        table.remarks.push_back(row);
        TextRow bare = row;
        bare.cells[0].erase(0, 1);
        if (!is_data(bare) || row.cells.size() > table.header.cells.size()) continue;
        const bool is_numbered = bare.cells[0].find_first_of("0123456789") == 0 && is_data(row);
        row.is_comment = starts_with_values || !is_numbered;
        if (row.is_comment) table.commented_out.push_back(row);
    }
    std::erase_if(table.rows,
                  [&table](const TextRow& row) { return row.is_comment || row.cells == table.header.cells; });
}

// The header is the last row that passes before the values begin.
std::optional<DataTable> find_with(char delimiter, std::string_view text, const HeaderTest& is_header) {
    const std::vector<TextRow> rows = split_rows(text, delimiter);
    std::optional<TextRow> header;
    auto place = rows.begin();
    auto next = rows.begin();
    for (auto row = rows.begin(); row != rows.end(); ++row) {
        if (header && !row->is_comment && (is_data(*row) || row->cells == header->cells)) break;
        if (row->is_comment && header && !header->is_comment) continue;
        if (next <= row)
            next = std::find_if(row + 1, rows.end(), [](const TextRow& other) { return !other.is_comment; });
        const TextRow below = next == rows.end() ? TextRow() : *next;
        const std::optional<TextRow> heading = row->is_comment ? uncommented(*row, below) : *row;
        if (!heading || !is_header(*heading, below)) continue;
        header = heading;
        place = row;
    }
    if (!header) return std::nullopt;
    DataTable table{"", delimiter, *header, {place + 1, rows.end()}, {rows.begin(), place}};
    sort_out_comments(table);
    return table;
}

}  // namespace

bool is_spreadsheet(const std::filesystem::path& file) {
    const std::string ending = lower_case(file.extension().string());
    return ending == ".xlsx" || ending == ".xlsm" || ending == ".ods" || ending == ".xls";
}

std::vector<Sheet> read_sheets(const std::filesystem::path& file, std::string_view what, SheetReader reader) {
    if (!is_spreadsheet(file)) return {{"", read_text_file(file, what)}};
    if (reader == nullptr) throw InputError("{} {} is a spreadsheet; save it as CSV", what, file.string());
    return reader(file);
}

bool DataTable::mostly(std::size_t column, bool (*is_of_the_kind)(std::string_view)) const {
    const auto is_such = [&](const TextRow& row) {
        return column < row.cells.size() && is_of_the_kind(row.cells[column]);
    };
    return 2 * std::ranges::count_if(rows, is_such) >= std::ssize(rows);
}

NumberStyle DataTable::number_style() const {
    std::vector<std::string> cells;
    for (const TextRow& row : rows) cells.insert(cells.end(), row.cells.begin(), row.cells.end());
    return {cells, delimiter};
}

void DataTable::even_out_rows() {
    for (TextRow& row : rows) {
        if (row.cells.size() > header.cells.size()) {
            throw InputError("{}:{}: the row has {} cells and the header {}; is there a {}?", file, row.line,
                             row.cells.size(), header.cells.size(),
                             delimiter == ' ' ? "space inside a name or a date" : "comma inside a number");
        }
        row.cells.resize(header.cells.size());
    }
}

// The right delimiter is the one that leaves the most rows of values under a header.
std::optional<DataTable> find_table(std::string_view text, const std::string& file,
                                    const HeaderTest& is_header) {
    std::optional<DataTable> best;
    std::ptrdiff_t most = -1;
    for (const char delimiter : {'\t', ';', ',', '|', ' '}) {
        std::optional<DataTable> table = find_with(delimiter, text, is_header);
        if (!table) continue;
        const std::size_t width = table->header.cells.size();
        const std::ptrdiff_t filled = std::ranges::count_if(
            table->rows, [width](const TextRow& row) { return row.cells.size() <= width && is_data(row); });
        if (filled <= most) continue;
        most = filled;
        table->file = file;
        best = std::move(table);
    }
    return best;
}

const Sheet& choose_sheet(std::span<const Sheet> sheets, const std::string& name, const std::string& file,
                          const std::function<bool(const Sheet&)>& has_table) {
    if (sheets.empty()) throw InputError("{} is empty", file);
    std::vector<std::string> names;
    const Sheet* chosen = sheets.data();
    for (const Sheet& sheet : sheets) {
        if (!name.empty() && lower_case(sheet.name) == lower_case(name)) return sheet;
        if (name.empty() && (sheets.size() == 1 || !has_table(sheet))) continue;
        names.push_back(sheet.name);
        chosen = &sheet;
    }
    if (!name.empty() && !names[0].empty())
        throw InputError(R"({} has no sheet "{}"; it has {})", file, name, joined(names));
    if (names.size() > 1)
        throw InputError(R"({} has tables on several sheets ({}); choose one with layer = "...")", file,
                         joined(names));
    return *chosen;
}

bool looks_numeric(std::string_view cell) {
    return cell.find_first_of("0123456789") != std::string_view::npos &&
           NumberStyle({std::string(cell)}, ',').read(cell).has_value();
}

std::vector<std::string> words_of(std::string_view heading) {
    std::vector<std::string> words(1);
    char before = 0;
    for (const char letter : heading) {
        const bool gap = std::string_view(" _/.,()[]\n\t").find(letter) != std::string_view::npos ||
                         (letter == '-' && before != 's');  // but s-1 is a unit
        const bool hump = letter >= 'A' && letter <= 'Z' && before >= 'a' && before <= 'z';
        if ((gap || hump) && !words.back().empty()) words.emplace_back();
        if (!gap) words.back() += lower_case({&letter, 1});
        before = letter;
    }
    std::erase_if(words,
                  [](const std::string& word) { return word.empty() || word == "per" || word == "in"; });
    return words;
}

bool has_word(std::span<const std::string> words, std::initializer_list<std::string_view> names) {
    return std::ranges::find_first_of(words, names) != words.end();
}

}  // namespace scoria
