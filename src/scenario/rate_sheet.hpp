#pragma once

#include "scenario/delimited_text.hpp"
#include "scenario/rate_columns.hpp"

namespace scoria {

/// The header and rows of a rate file, still as text.
struct RateSheet {
    std::string file;
    char delimiter = ',';
    TextRow header{};
    std::vector<RateColumn> columns;
    std::vector<TextRow> rows;

    /// Those columns, unless their heading is empty.
    [[nodiscard]] std::vector<std::size_t> with_role(RateColumn::Role role) const;
};

bool looks_numeric(std::string_view cell);

/// Finds the delimiter and the header. `file` is how errors call the text. Throws InputError.
RateSheet read_rate_sheet(std::string_view text, const std::string& file);

}  // namespace scoria
