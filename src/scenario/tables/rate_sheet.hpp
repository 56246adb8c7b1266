#pragma once

#include "scenario/tables/data_table.hpp"
#include "scenario/tables/rate_columns.hpp"

namespace scoria {

/// A rate file as text, with what its headings say. Every row is as long as the header.
struct RateSheet : DataTable {
    std::vector<RateColumn> columns;

    /// Those columns, unless their heading is empty.
    [[nodiscard]] std::vector<std::size_t> with_role(RateColumn::Role role) const;
    /// Takes a column out of use, once it has been joined to another.
    void retire(std::size_t column) { header.cells[column].clear(); }
    [[nodiscard]] bool is_in_use(std::size_t column) const { return !header.cells[column].empty(); }
};

bool has_rate_header(std::string_view text);

/// `file` is how errors call the text. Throws InputError.
RateSheet read_rate_sheet(std::string_view text, const std::string& file);

}  // namespace scoria
