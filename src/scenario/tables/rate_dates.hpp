#pragma once

#include "core/dates.hpp"
#include "scenario/tables/rate_sheet.hpp"

namespace scoria {

/// Reads those of some columns that hold dates. They all have one order of day and month.
class DateColumns {
public:
    /// Throws InputError if there are dates, and that order or `time_zero` is not known.
    DateColumns(const RateSheet& sheet, const std::vector<std::size_t>& columns,
                const std::optional<DateTime>& time_zero);

    [[nodiscard]] bool holds(std::size_t column) const;

    /// Seconds after time zero. Throws InputError.
    [[nodiscard]] double read(const std::string& cell, std::size_t column) const;

private:
    std::vector<std::size_t> columns_;
    std::vector<std::optional<double>> zones_;  // for each column of the sheet, by its heading or a remark
    DateTime time_zero_;
    DateOrder order_ = DateOrder::day_first;
};

}  // namespace scoria
