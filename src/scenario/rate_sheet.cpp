#include "scenario/rate_sheet.hpp"

#include <algorithm>

#include "core/dates.hpp"
#include "core/error.hpp"

namespace scoria {
namespace {

bool holds_value(std::string_view cell) {
    return looks_numeric(cell) || is_date(cell);
}

void apply_units(const TextRow& units, RateSheet& sheet) {
    for (std::size_t i = 0; i < std::min(sheet.columns.size(), units.cells.size()); ++i) {
        if (units.cells[i].empty() || units.cells[i] == "-") continue;
        sheet.columns[i] = read_heading(fmt::format("{} ({})", sheet.columns[i].name, units.cells[i]));
    }
}

// The header is the last row that names a time before the numbers begin; above it there may be a title.
std::optional<RateSheet> find_sheet(std::string_view text, char delimiter) {
    const std::vector<TextRow> rows = split_rows(text, delimiter);
    std::optional<RateSheet> found;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const std::ptrdiff_t numbers = std::ranges::count_if(rows[i].cells, holds_value);
        if (found && numbers >= 2) break;
        RateSheet sheet{"", delimiter, rows[i], {}, {}};
        for (const std::string& cell : rows[i].cells) sheet.columns.push_back(read_heading(cell));
        const std::size_t rates = sheet.with_role(RateColumn::Role::rate).size();
        const bool names_a_time = std::ranges::any_of(
            sheet.columns, [](const RateColumn& c) { return c.role != RateColumn::Role::rate; });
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

}  // namespace

std::vector<std::size_t> RateSheet::with_role(RateColumn::Role role) const {
    std::vector<std::size_t> found;
    for (std::size_t i = 0; i < columns.size(); ++i) {
        if (columns[i].role == role && !header.cells[i].empty()) found.push_back(i);
    }
    return found;
}

bool looks_numeric(std::string_view cell) {
    return cell.find_first_of("0123456789") != std::string_view::npos &&
           NumberStyle({std::string(cell)}, ',').read(cell).has_value();
}

RateSheet read_rate_sheet(std::string_view text, const std::string& file) {
    // The right delimiter is the one that leaves the most cells as numbers under a header.
    std::optional<RateSheet> best;
    std::ptrdiff_t most = -1;
    for (const char delimiter : {'\t', ';', ',', '|', ' '}) {
        std::optional<RateSheet> sheet = find_sheet(text, delimiter);
        if (!sheet) continue;
        const std::ptrdiff_t filled = std::ranges::count_if(sheet->rows, [&](const TextRow& row) {
            return row.cells.size() <= sheet->columns.size() &&
                   std::ranges::count_if(row.cells, holds_value) >= 2;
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

}  // namespace scoria
