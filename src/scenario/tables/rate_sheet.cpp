#include "scenario/tables/rate_sheet.hpp"

#include <algorithm>

#include "core/dates.hpp"
#include "core/error.hpp"

namespace scoria {
namespace {

std::vector<RateColumn> columns_in(const TextRow& row) {
    std::vector<RateColumn> columns(row.cells.size());
    std::ranges::transform(row.cells, columns.begin(), read_heading);
    return columns;
}

bool is_only_units(const TextRow& row) {
    return std::ranges::all_of(columns_in(row), [](const RateColumn& column) { return column.name.empty(); });
}

bool names_a_time(const TextRow& row, const TextRow& /*next*/) {
    const std::size_t rates = std::ranges::count(columns_in(row), RateColumn::Role::rate, &RateColumn::role);
    return rates > 0 && rates < row.cells.size() && !looks_numeric(row.cells[0]) &&
           std::ranges::none_of(row.cells, is_date);
}

// Dates need no heading that is known.
bool stands_over_dates(const TextRow& row, const TextRow& next) {
    return row.cells.size() > 1 && std::ranges::none_of(row.cells, is_date) &&
           std::ranges::none_of(row.cells, looks_numeric) && std::ranges::any_of(next.cells, is_date);
}

// A row of units is the header only if no names stand over it.
std::optional<DataTable> find_rate_table(std::string_view text, const std::string& file) {
    std::optional<DataTable> table = find_table(text, file, [](const TextRow& row, const TextRow& next) {
        return names_a_time(row, next) && !is_only_units(row);
    });
    if (!table) table = find_table(text, file, names_a_time);
    return table ? table : find_table(text, file, stands_over_dates);
}

void apply_units(const TextRow& units, RateSheet& sheet) {
    for (std::size_t i = 0; i < std::min(sheet.columns.size(), units.cells.size()); ++i) {
        if (units.cells[i].empty() || units.cells[i] == "-") continue;
        sheet.columns[i] = read_heading(fmt::format("{} ({})", sheet.columns[i].name, units.cells[i]));
    }
}

// As "16s 10n" under the headings of a USGS RDB file.
bool is_row_of_widths(const TextRow& row) {
    return std::ranges::any_of(row.cells, [](const std::string& cell) { return cell.ends_with('n'); }) &&
           std::ranges::all_of(row.cells, [](const std::string& cell) {
               return cell.size() > 1 && cell.find_first_not_of("0123456789") == cell.size() - 1 &&
                      cell.find_first_of("sdn") != std::string::npos;
           });
}

}  // namespace

std::vector<std::size_t> RateSheet::with_role(RateColumn::Role role) const {
    std::vector<std::size_t> found;
    for (std::size_t i = 0; i < columns.size(); ++i) {
        if (columns[i].role == role && is_in_use(i)) found.push_back(i);
    }
    return found;
}

bool has_rate_header(std::string_view text) {
    const std::optional<DataTable> table = find_rate_table(text, "");
    return table && std::ranges::any_of(table->rows, [](const TextRow& row) {
               return std::ranges::any_of(row.cells, looks_numeric);
           });
}

RateSheet read_rate_sheet(std::string_view text, const std::string& file) {
    const std::optional<DataTable> table = find_rate_table(text, file);
    if (!table) {
        throw InputError(
            R"({}: no header with a time column was found; name the columns, as in "start,end,rate" or "time,rate")",
            file);
    }
    RateSheet sheet{*table, columns_in(table->header)};
    if (!sheet.rows.empty() && (is_only_units(sheet.rows[0]) || is_row_of_widths(sheet.rows[0]))) {
        if (is_only_units(sheet.rows[0])) apply_units(sheet.rows[0], sheet);
        sheet.rows.erase(sheet.rows.begin());
    }
    if (sheet.rows.empty()) throw InputError("{}: the table has no rows", file);
    sheet.even_out_rows();
    for (std::size_t i = 0; i < sheet.columns.size(); ++i) {
        if (sheet.columns[i].role != RateColumn::Role::rate || !sheet.mostly(i, is_date)) continue;
        sheet.columns[i].role = RateColumn::Role::date;
        if (!sheet.is_in_use(i)) sheet.header.cells[i] = "date";  // as pandas writes an index
    }
    return sheet;
}

}  // namespace scoria
