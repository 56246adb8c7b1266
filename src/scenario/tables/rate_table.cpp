#include "scenario/tables/rate_table.hpp"

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "core/units.hpp"
#include "scenario/tables/rate_clocks.hpp"
#include "scenario/tables/rate_dates.hpp"

namespace scoria {
namespace {

using Role = RateColumn::Role;
using Content = RateColumn::Content;
using Piece = RateCurve::Piece;

std::size_t pick_rate_column(const RateSheet& sheet, const std::string& wanted) {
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
            return std::ranges::any_of(sheet.rows,
                                       [i](const TextRow& row) { return looks_numeric(row.cells[i]); });
        });
        narrow([&](std::size_t i) { return sheet.columns[i].content != Content::other; });
        narrow([&](std::size_t i) { return sheet.columns[i].content != Content::cumulative_volume; });
    } else if (!narrow([&](std::size_t i) { return sheet.header.cells[i] == wanted; }) &&
               !narrow([&](std::size_t i) { return sheet.columns[i].name == read_heading(wanted).name; })) {
        throw InputError("{}:{}: there is no rate column \"{}\"; the file has {}", sheet.file,
                         sheet.header.line, wanted, headings());
    }
    if (candidates.empty()) throw InputError("{}:{}: there is no rate column", sheet.file, sheet.header.line);
    if (candidates.size() != 1) {
        throw InputError("{}:{}: there are several rate columns ({}); choose one with column = \"...\"",
                         sheet.file, sheet.header.line, headings());
    }
    if (sheet.columns[candidates[0]].content == Content::other &&
        (wanted.empty() || !sheet.columns[candidates[0]].has_unit)) {
        throw InputError(
            R"-({}:{}: "{}" is not a rate of lava by its name or its unit; head the column "rate (m3/s)" or "cumulative volume (m3)", whichever it holds)-",
            sheet.file, sheet.header.line, sheet.header.cells[candidates[0]]);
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

double read_cell(const RateSheet& sheet, const NumberStyle& style, const DateColumns& dates,
                 const TextRow& row, std::size_t column) {
    std::string cell = row.cells[column];
    const bool is_rate = sheet.columns[column].role == Role::rate;
    const std::string where = fmt::format("{}:{}: {}", sheet.file, row.line, sheet.header.cells[column]);
    if (cell.empty())
        throw InputError("{} is blank{}", where, is_rate ? "; write 0 where nothing erupts" : "");
    try {
        if (dates.holds(column)) return dates.read(cell, column);
    } catch (const InputError& error) {
        throw InputError("{}: {}", where, error.what());
    }
    const double factor = take_unit(cell, sheet.columns[column]);
    if (style.is_ambiguous(cell)) {
        throw InputError(
            R"({} is "{}", which may have a decimal mark or a thousands separator; add a 0 after decimals, or drop the separator)",
            where, cell);
    }
    const std::optional<double> value = style.read(cell);
    if (!value) {
        throw InputError(R"({} is "{}", which is not a number{})", where, cell,
                         is_rate                ? ""
                         : is_time_of_day(cell) ? "; a time of day needs its date"
                         : is_date(cell)        ? ", as the other rows are"
                                                : " or a date");
    }
    if (*value < 0) throw InputError("{} is negative ({})", where, cell);
    if (*value > 1e15) throw InputError("{} is too large ({})", where, cell);
    return *value * factor;
}

// As "time in hours" or "millions of m3", for a column whose own heading has no unit.
bool gives_other_unit(const TextRow& remark, const RateColumn& column) {
    const std::string line = lower_case(joined(remark.cells, " "));
    const std::vector<std::string_view> pieces = split(line, ' ');
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        std::string word(pieces[i]);
        std::erase_if(word, [](char letter) {
            return std::string_view("()[].,;:").find(letter) != std::string_view::npos;
        });
        const bool is_a_unit =
            i > 0 && (pieces[i - 1] == "in" || pieces[i].starts_with('(') || pieces[i].starts_with('['));
        const auto is_not_si = [&word](Quantity quantity) {
            return to_si(1, word, quantity).value_or(1) != 1;
        };
        const bool found =
            column.role != Role::rate ? is_a_unit && is_not_si(Quantity::time)
            : column.content == Content::cumulative_volume
                ? word.starts_with("million") || word.starts_with("10^") || is_not_si(Quantity::volume)
                : is_not_si(Quantity::volume_rate) ||
                      (!column.by_mass && to_si(1, word, Quantity::mass_rate));
        if (found) return true;
    }
    return false;
}

void refuse_units_in_remarks(const RateSheet& sheet, std::size_t column) {
    if (sheet.columns[column].has_unit || !looks_numeric(sheet.rows[0].cells[column])) return;
    for (const TextRow& remark : sheet.remarks) {
        if (!gives_other_unit(remark, sheet.columns[column])) continue;
        throw InputError(
            R"({}:{}: this line gives a unit, and the heading "{}" has none; put the unit in brackets after the heading)",
            sheet.file, remark.line, sheet.header.cells[column]);
    }
}

std::vector<Record> read_records(const RateSheet& sheet, std::vector<std::size_t> columns, std::size_t rate,
                                 const std::optional<DateTime>& time_zero) {
    const DateColumns dates(sheet, columns, time_zero);
    columns.push_back(rate);
    const NumberStyle style = sheet.number_style();
    for (const std::size_t column : columns) {
        refuse_units_in_remarks(sheet, column);
        if (!sheet.columns[column].unknown_unit || dates.holds(column)) continue;
        throw InputError(
            "{}:{}: the unit of \"{}\" is not known as a time or a rate; use one such as (h), (m3/s) or "
            "(kg/s)",
            sheet.file, sheet.header.line, sheet.header.cells[column]);
    }
    std::vector<Record> records;
    for (const TextRow& row : sheet.rows) {
        records.push_back({row.line, {}});
        for (const std::size_t column : columns)
            records.back().values.push_back(read_cell(sheet, style, dates, row, column));
    }
    return records;
}

// A spreadsheet counts days from 1900, and shows that count once a column has lost its format.
void refuse_day_counts(const RateSheet& sheet, std::size_t column, const std::vector<Record>& records) {
    const auto time_of = [](const Record& record) { return record.values[0]; };
    const auto [first, last] = std::ranges::minmax(records, {}, time_of);
    const std::string& cell = sheet.rows[0].cells[column];
    if (sheet.columns[column].has_unit || !looks_numeric(cell) || is_date(cell) ||
        cell.find(' ') != std::string::npos)
        return;
    if (time_of(first) < 25000 || time_of(last) > 60000 || time_of(last) - time_of(first) > 1000) return;
    throw InputError(
        R"({}:{}: {} is "{}", which may be a spreadsheet's date; save it as a date, or add (s) to the heading)",
        sheet.file, sheet.rows[0].line, sheet.header.cells[column], cell);
}

std::vector<Piece> intervals(const RateSheet& sheet, std::vector<Record> records) {
    std::stable_sort(records.begin(), records.end(),
                     [](const Record& a, const Record& b) { return a.values[0] < b.values[0]; });
    std::vector<Piece> pieces;
    for (std::size_t i = 0; i < records.size(); ++i) {
        const std::vector<double>& values = records[i].values;
        if (values[1] <= values[0])
            throw InputError("{}:{}: the interval does not end after it starts", sheet.file, records[i].line);
        // Columns in different units may miss each other by a rounding.
        if (i > 0 && (values[0] < pieces.back().end - 1e-12 * std::abs(pieces.back().end) ||
                      values[1] <= pieces.back().end)) {
            throw InputError("{}:{}: the interval overlaps that of line {}", sheet.file, records[i].line,
                             records[i - 1].line);
        }
        pieces.push_back(
            {i > 0 ? std::max(values[0], pieces.back().end) : values[0], values[1], values[2], values[2]});
    }
    return pieces;
}

// A time that is given twice is a jump in the rate.
std::vector<Piece> ramps(const RateSheet& sheet, std::vector<Record> records) {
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

// From the ramps of a cumulative volume, the rates at which it grows.
std::vector<Piece> growth_rates(const RateSheet& sheet, std::size_t column, std::vector<Piece> pieces) {
    double before = pieces[0].start_rate;
    for (Piece& piece : pieces) {
        if (piece.end_rate < piece.start_rate || piece.start_rate != std::exchange(before, piece.end_rate)) {
            throw InputError(R"({}: "{}" falls or jumps at {:g} m3, which a cumulative volume cannot)",
                             sheet.file, sheet.header.cells[column], piece.start_rate);
        }
        piece.start_rate = piece.end_rate = (piece.end_rate - piece.start_rate) / (piece.end - piece.start);
    }
    return pieces;
}

// A heading that names neither a quantity nor a unit is taken for m³/s, unless its values may be a running
// total.
void check_unnamed_column(const RateSheet& sheet, std::size_t column, RateTable& table) {
    const std::span<const Piece> pieces = table.curve.pieces();
    const bool only_rises = std::ranges::is_sorted(pieces, {}, &Piece::start_rate) &&
                            pieces.back().end_rate >= pieces.back().start_rate;
    const std::string& heading = sheet.header.cells[column];
    if (only_rises && sheet.rows.size() > 2 && pieces[1 % pieces.size()].start_rate > pieces[0].start_rate &&
        pieces.back().end_rate > pieces[1 % pieces.size()].start_rate) {
        throw InputError(
            R"({}:{}: "{}" only rises, so it may be a rate or a cumulative volume; add (m3/s) to the heading, or head it "cumulative volume")",
            sheet.file, sheet.header.line, heading);
    }
    table.warnings.push_back(
        fmt::format(R"({}: the column "{}" is taken as a rate in m3/s)", sheet.file, heading));
}

// The start and the end, or the one time. Columns that are headed as dates count only if no others will do.
std::vector<std::size_t> time_columns(const RateSheet& sheet) {
    for (const bool with_dates : {false, true}) {
        const auto find = [&](Role role) {
            std::vector<std::size_t> found = sheet.with_role(role);
            for (const std::size_t i : sheet.with_role(Role::date)) {
                if (with_dates && sheet.columns[i].role_of_date == role) found.push_back(i);
            }
            return found;
        };
        const std::vector<std::size_t> starts = find(Role::start);
        const std::vector<std::size_t> ends = find(Role::end);
        if (starts.size() == 1 && ends.size() == 1) return {starts[0], ends[0]};
        if (find(Role::time).size() == 1 && starts.empty() && ends.empty()) return find(Role::time);
    }
    throw InputError("{}:{}: the table needs a start and an end column, or one time column", sheet.file,
                     sheet.header.line);
}

}  // namespace

RateTable parse_rate_table(std::string_view text, const std::string& file, const std::string& column,
                           const std::optional<DateTime>& time_zero) {
    RateSheet sheet = read_rate_sheet(text, file);
    join_parts_of_dates(sheet, time_zero);
    const std::vector<std::size_t> times = time_columns(sheet);
    const std::size_t rate = pick_rate_column(sheet, column);
    const std::vector<Record> records = read_records(sheet, times, rate, time_zero);
    refuse_day_counts(sheet, times[0], records);
    const Content content = sheet.columns[rate].content;
    if (content == Content::cumulative_volume && times.size() == 2)
        throw InputError(R"({}:{}: "{}" needs one time column, not a start and an end)", file,
                         sheet.header.line, sheet.header.cells[rate]);
    std::vector<Piece> pieces = times.size() == 2 ? intervals(sheet, records) : ramps(sheet, records);
    RateTable table{{}, sheet.columns[rate].by_mass};
    if (content == Content::cumulative_volume) {
        if (pieces[0].start_rate > 0)
            table.warnings.push_back(
                fmt::format("{}: the {:g} m3 that had erupted by its first row are left out", file,
                            pieces[0].start_rate));
        pieces = growth_rates(sheet, rate, std::move(pieces));
    }
    table.curve = RateCurve(std::move(pieces));
    if (content == Content::unnamed && column.empty()) check_unnamed_column(sheet, rate, table);
    return table;
}

}  // namespace scoria
