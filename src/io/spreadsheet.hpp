#pragma once

#include "scenario/tables/data_table.hpp"

namespace scoria {

/// The sheets of an .xlsx, .xls or .ods file that are not empty. It is a SheetReader. Throws InputError.
std::vector<Sheet> read_spreadsheet(const std::filesystem::path& file);

}  // namespace scoria
