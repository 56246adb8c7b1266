#include "scenario/rate_table.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"
#include "core/units.hpp"
#include "scenario/delimited_text.hpp"
#include "scenario/rate_columns.hpp"

namespace scoria {
namespace {

using Role = RateColumn::Role;
using Piece = RateCurve::Piece;

constexpr std::string_view no_dates = "; this version reads no dates, so give the time since the start";

struct Sheet {
    std::string file;
    char delimiter = ',';
    TextRow header{};
    std::vector<RateColumn> columns;
    std::vector<TextRow> rows;

    [[nodiscard]] std::vector<std::size_t> with_role(Role role) const {
        std::vector<std::size_t> found;
        for (std::size_t i = 0; i < columns.size(); ++i) {
            if (columns[i].role == role && !header.cells[i].empty()) found.push_back(i);
        }
        return found;
    }
};

bool looks_numeric(std::string_view cell) {
    return cell.find_first_of("0123456789") != std::string_view::npos &&
           NumberStyle({std::string(cell)}, ',').read(cell).has_value();
}

void apply_units(const TextRow& units, Sheet& sheet) {
    for (std::size_t i = 0; i < std::min(sheet.columns.size(), units.cells.size()); ++i) {
        if (units.cells[i].empty() || units.cells[i] == "-") continue;
        sheet.columns[i] = read_heading(fmt::format("{} ({})", sheet.columns[i].name, units.cells[i]));
    }
}

// The header is the last row that names a time before the numbers begin; above it there may be a title.
std::optional<Sheet> find_sheet(std::string_view text, char delimiter) {
    const std::vector<TextRow> rows = split_rows(text, delimiter);
    std::optional<Sheet> found;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const std::ptrdiff_t numbers = std::ranges::count_if(rows[i].cells, looks_numeric);
        if (found && numbers >= 2) break;
        Sheet sheet{"", delimiter, rows[i], {}, {}};
        for (const std::string& cell : rows[i].cells) sheet.columns.push_back(read_heading(cell));
        const std::size_t rates = sheet.with_role(Role::rate).size();
        const bool names_a_time =
            std::ranges::any_of(sheet.columns, [](const RateColumn& c) { return c.role != Role::rate; });
        const bool units_only =
            std::ranges::all_of(sheet.columns, [](const RateColumn& c) { return c.name.empty(); });
        if (found && units_only && numbers == 0) {  // a row of units under the names
            apply_units(rows[i], *found);
        } else if (names_a_time && rates > 0) {
            found = std::move(sheet);
        } else {
            continue;
        }
        found->rows.assign(rows.begin() + static_cast<std::ptrdiff_t>(i) + 1, rows.end());
    }
    return found;
}

Sheet read_sheet(std::string_view text, const std::string& file) {
    // The right delimiter is the one that leaves the most cells as numbers under a header.
    std::optional<Sheet> best;
    std::ptrdiff_t most = -1;
    for (const char delimiter : {'\t', ';', ',', '|', ' '}) {
        std::optional<Sheet> sheet = find_sheet(text, delimiter);
        if (!sheet) continue;
        const std::ptrdiff_t filled = std::ranges::count_if(sheet->rows, [&](const TextRow& row) {
            return row.cells.size() <= sheet->columns.size() &&
                   std::ranges::count_if(row.cells, looks_numeric) >= 2;
        });
        if (filled > most) {
            most = filled;
            best = std::move(sheet);
        }
    }
    if (!best)
        throw InputError(R"({}: no header found; name the columns, as in "start,end,rate" or "time,rate")",
                         file);
    best->file = file;
    std::erase_if(best->rows, [&](const TextRow& row) { return row.cells == best->header.cells; });
    if (best->rows.empty()) throw InputError("{}: the table has no rows", file);
    return *best;
}

std::size_t pick_rate_column(const Sheet& sheet, const std::string& wanted) {
    std::vector<std::size_t> candidates = sheet.with_role(Role::rate);
    const auto headings = [&] {
        std::vector<std::string> names;
        for (const std::size_t i : sheet.with_role(Role::rate)) names.push_back(sheet.header.cells[i]);
        return joined(names);
    };
    const auto narrow = [&candidates](const auto& keep) {
        if (std::ranges::none_of(candidates, keep)) return false;
        std::erase_if(candidates, [&keep](std::size_t i) { return !keep(i); });
        return true;
    };
    if (wanted.empty()) {
        narrow([&](std::size_t i) {  // a column of remarks is no rate
            return std::ranges::any_of(sheet.rows, [i](const TextRow& row) {
                return i < row.cells.size() && looks_numeric(row.cells[i]);
            });
        });
    } else if (!narrow([&](std::size_t i) { return sheet.header.cells[i] == wanted; }) &&
               !narrow([&](std::size_t i) { return sheet.columns[i].name == read_heading(wanted).name; })) {
        throw InputError("{}:{}: there is no rate column \"{}\"; the file has {}", sheet.file,
                         sheet.header.line, wanted, headings());
    }
    if (candidates.size() != 1) {
        throw InputError("{}:{}: there are several rate columns ({}); choose one with column = \"...\"",
                         sheet.file, sheet.header.line, headings());
    }
    return candidates[0];
}

struct Record {
    int line;
    std::vector<double> values;  // SI, in the order of the columns asked for
};

// Takes a unit such as that of "2.5 h" off the cell, and returns what turns the rest into SI.
double take_unit(std::string& cell, const RateColumn& column) {
    const std::size_t space = cell.rfind(' ');
    if (space == std::string::npos) return column.to_si;
    const Quantity of_rate = column.by_mass ? Quantity::mass_rate : Quantity::volume_rate;
    const std::optional<double> factor =
        to_si(1, cell.substr(space), column.role == Role::rate ? of_rate : Quantity::time);
    if (factor) cell.resize(space);
    return factor.value_or(column.to_si);
}

double read_cell(const Sheet& sheet, const NumberStyle& style, const TextRow& row, std::size_t column) {
    std::string cell = column < row.cells.size() ? row.cells[column] : "";
    const bool is_rate = sheet.columns[column].role == Role::rate;
    const std::string where = fmt::format("{}:{}: {}", sheet.file, row.line, sheet.header.cells[column]);
    if (cell.empty())
        throw InputError("{} is blank{}", where, is_rate ? "; write 0 where nothing erupts" : "");
    const double factor = take_unit(cell, sheet.columns[column]);
    if (style.is_ambiguous(cell)) {
        throw InputError(
            R"({} is "{}", which may have a decimal mark or a thousands separator; add a 0 after decimals, or drop the separator)",
            where, cell);
    }
    const std::optional<double> value = style.read(cell);
    if (!value) {
        const bool dated =
            !is_rate && looks_numeric(cell.substr(0, 1)) && cell.find_first_of("-/:") != std::string::npos;
        throw InputError(R"({} is "{}", which is not a number{})", where, cell, dated ? no_dates : "");
    }
    if (*value < 0) throw InputError("{} is negative ({})", where, cell);
    if (*value > 1e15) throw InputError("{} is too large ({})", where, cell);
    return *value * factor;
}

std::vector<Record> read_records(const Sheet& sheet, const std::vector<std::size_t>& columns) {
    std::vector<std::string> cells;
    for (const TextRow& row : sheet.rows) cells.insert(cells.end(), row.cells.begin(), row.cells.end());
    const NumberStyle style(cells, sheet.delimiter);
    for (const std::size_t column : columns) {
        if (!sheet.columns[column].unknown_unit) continue;
        throw InputError("{}:{}: the unit of \"{}\" is not known; use one such as (h), (m3/s) or (kg/s)",
                         sheet.file, sheet.header.line, sheet.header.cells[column]);
    }
    std::vector<Record> records;
    for (const TextRow& row : sheet.rows) {
        if (row.cells.size() > sheet.columns.size()) {
            throw InputError(
                "{}:{}: the row has {} cells and the header {}; is there a comma inside a number?",
                sheet.file, row.line, row.cells.size(), sheet.columns.size());
        }
        records.push_back({row.line, {}});
        for (const std::size_t column : columns)
            records.back().values.push_back(read_cell(sheet, style, row, column));
    }
    return records;
}

std::vector<Piece> intervals(const Sheet& sheet, std::vector<Record> records) {
    std::stable_sort(records.begin(), records.end(),
                     [](const Record& a, const Record& b) { return a.values[0] < b.values[0]; });
    std::vector<Piece> pieces;
    for (std::size_t i = 0; i < records.size(); ++i) {
        const std::vector<double>& values = records[i].values;
        if (values[1] <= values[0])
            throw InputError("{}:{}: the interval does not end after it starts", sheet.file, records[i].line);
        // Columns in different units may miss each other by a rounding.
        if (i > 0 && values[0] < pieces.back().end * (1 - 1e-12)) {
            throw InputError("{}:{}: the interval overlaps that of line {}", sheet.file, records[i].line,
                             records[i - 1].line);
        }
        pieces.push_back(
            {i > 0 ? std::max(values[0], pieces.back().end) : values[0], values[1], values[2], values[2]});
    }
    return pieces;
}

// A time that is given twice is a jump in the rate.
std::vector<Piece> ramps(const Sheet& sheet, std::vector<Record> records) {
    if (records.front().values[0] > records.back().values[0]) std::reverse(records.begin(), records.end());
    std::vector<Piece> pieces;
    for (std::size_t i = 1; i < records.size(); ++i) {
        const std::vector<double>& from = records[i - 1].values;
        const std::vector<double>& to = records[i].values;
        if (to[0] < from[0])
            throw InputError("{}:{}: the time is out of order with line {}", sheet.file, records[i].line,
                             records[i - 1].line);
        if (to[0] > from[0]) pieces.push_back({from[0], to[0], from[1], to[1]});
    }
    if (pieces.empty())
        throw InputError("{}: a table with one time column needs two different times", sheet.file);
    return pieces;
}

}  // namespace

RateTable parse_rate_table(std::string_view text, const std::string& file, const std::string& column) {
    const Sheet sheet = read_sheet(text, file);
    const std::vector<std::size_t> starts = sheet.with_role(Role::start);
    const std::vector<std::size_t> ends = sheet.with_role(Role::end);
    const std::vector<std::size_t> times = sheet.with_role(Role::time);
    const bool by_interval = starts.size() == 1 && ends.size() == 1;
    if (!by_interval && (times.size() != 1 || !starts.empty() || !ends.empty())) {
        throw InputError("{}:{}: the table needs a start and an end column, or one time column{}", file,
                         sheet.header.line, sheet.with_role(Role::date).empty() ? "" : no_dates);
    }
    const std::size_t rate = pick_rate_column(sheet, column);
    return {RateCurve(by_interval ? intervals(sheet, read_records(sheet, {starts[0], ends[0], rate}))
                                  : ramps(sheet, read_records(sheet, {times[0], rate}))),
            sheet.columns[rate].by_mass};
}

}  // namespace scoria
