#include "io/spreadsheet.hpp"

#include <cpl_conv.h>

#include <algorithm>

#include "core/dates.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "io/gdal_support.hpp"
#include "io/workbook.hpp"

namespace scoria {
namespace {

constexpr std::uintmax_t largest_spreadsheet = 64U << 20U;

std::string cell_text(std::string text, double date_shift) {
    // GDAL spells a cell that holds a date as 2024/05/03.
    if (text.find('/') == 4 && text.size() <= 23 && is_date(text) && !parse_date(text).zone)
        text = format_date(parse_date(text), date_shift);
    if (text.ends_with("T00:00:00"))
        text.resize(text.size() - 9);  // its time of day may be in another column
    // An .ods file holds 07:35:00 as PT07H35M00S.
    if (text.starts_with("PT") && text.ends_with('S') &&
        text.find_first_not_of("PTHMS0123456789.") == std::string::npos) {
        text = text.substr(2, text.size() - 3);
        std::ranges::replace_if(
            text, [](char letter) { return letter == 'H' || letter == 'M'; }, ':');
    }
    // A comment needs no quotes, and a name such as "#1" does.
    return text.starts_with("# ") && quoted_cell(text.substr(1)) == text.substr(1) ? text : quoted_cell(text);
}

std::string sheet_text(OGRLayerH layer, double date_shift) {
    std::string text;
    GIntBig lines = 0;
    while (const gdal::Feature row{OGR_L_GetNextFeature(layer)}) {
        // So that an error's line is the sheet's row.
        for (++lines; lines < OGR_F_GetFID(row.get()); ++lines) text += '\n';
        for (int i = 0; i < OGR_F_GetFieldCount(row.get()); ++i)
            text += cell_text(OGR_F_GetFieldAsString(row.get(), i), date_shift) + ",";
        text += '\n';
    }
    return text;
}

}  // namespace

std::vector<Sheet> read_spreadsheet(const std::filesystem::path& file) {
    std::error_code unknown;
    if (std::filesystem::file_size(file, unknown) > largest_spreadsheet && !unknown)
        throw InputError("{} is over the limit of {} MB", file.string(), largest_spreadsheet >> 20U);
    // Every row as text, since the header is found as in any other table.
    const CPLConfigOptionSetter xlsx_headers("OGR_XLSX_HEADERS", "DISABLE", false);
    const CPLConfigOptionSetter xlsx_types("OGR_XLSX_FIELD_TYPES", "STRING", false);
    const CPLConfigOptionSetter ods_headers("OGR_ODS_HEADERS", "DISABLE", false);
    const CPLConfigOptionSetter ods_types("OGR_ODS_FIELD_TYPES", "STRING", false);
    const CPLConfigOptionSetter xls_headers("OGR_XLS_HEADERS", "DISABLE", false);
    const CPLConfigOptionSetter xls_types("OGR_XLS_FIELD_TYPES", "STRING", false);
    const bool is_xlsx = gdal::ending_of(file) == ".xlsx" || gdal::ending_of(file) == ".xlsm";
    const gdal::MemoryFile copy("xlsx");
    const double date_shift = is_xlsx ? gdal::copy_with_plain_dates(file, copy) : 0;
    const gdal::Dataset book =
        gdal::open(is_xlsx ? std::filesystem::path(copy.name()) : file, GDAL_OF_VECTOR);
    if (!book) throw InputError("{} cannot be read as a spreadsheet: {}", file.string(), gdal::last_error());
    std::vector<Sheet> sheets;
    for (int i = 0; i < GDALDatasetGetLayerCount(book.get()); ++i) {
        OGRLayerH layer = GDALDatasetGetLayer(book.get(), i);
        if (std::string text = sheet_text(layer, date_shift); !text.empty())
            sheets.push_back({OGR_L_GetName(layer), std::move(text)});
    }
    if (CPLGetLastErrorType() == CE_Failure)
        throw InputError("{} is damaged: {}", file.string(), gdal::last_error());
    return sheets;
}

}  // namespace scoria
