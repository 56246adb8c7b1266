#include "io/vector_file.hpp"

#include <cpl_vsi.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "core/error.hpp"
#include "core/text.hpp"
#include "scenario/delimited_text.hpp"

namespace scoria::gdal {
namespace {

bool is_table(const std::string& ending) {
    return ending == ".csv" || ending == ".tsv" || ending == ".txt";
}

std::string ending_of(const std::filesystem::path& path) {
    return lower_case(path.extension().string());
}

// The name by which GDAL knows a column of places, or nothing.
std::string place_heading(const std::string& heading) {
    const std::string text = lower_case(heading);
    const std::string word = text.substr(0, text.find_first_of(" _(["));
    if (word == "lon" || word == "long" || word == "lng" || word == "longitude") return "lon";
    if (word == "lat" || word == "latitude") return "lat";
    if (word == "x" || word == "east" || word == "easting") return "x";
    if (word == "y" || word == "north" || word == "northing") return "y";
    return word == "wkt" ? "wkt" : "";
}

// The columns that give the place, if this is the header.
std::vector<std::size_t> place_columns(const TextRow& row) {
    for (const std::vector<std::string>& names :
         std::vector<std::vector<std::string>>{{"wkt"}, {"lon", "lat"}, {"x", "y"}}) {
        std::vector<std::size_t> found;
        found.reserve(names.size());
        for (const std::string& name : names)
            found.push_back(std::ranges::find(row.cells, name, place_heading) - row.cells.begin());
        if (std::ranges::max(found) < row.cells.size()) return found;
    }
    return {};
}

std::optional<double> number_in(const std::string& cell, char delimiter) {
    return NumberStyle({cell, cell.find(',') == std::string::npos ? "0.5" : "0,5"}, delimiter).read(cell);
}

// Whether the last row, after a header and others, is a spreadsheet's total. A place may be named Total, so
// it must also have no place of its own.
bool ends_in_total(std::span<const TextRow> rows, std::span<const std::size_t> places, char delimiter) {
    const auto says_total = [](const std::string& cell) {
        constexpr std::array words = {"total", "totals", "total:", "totale", "grand total", "sum", "summe"};
        return std::ranges::count(words, lower_case(cell)) > 0;
    };
    if (rows.size() < 3 || std::ranges::none_of(rows.back().cells, says_total)) return false;
    return std::ranges::all_of(places, [&](std::size_t column) {
        const auto cell_of = [column](const TextRow& row) {
            return column < row.cells.size() ? row.cells[column] : "";
        };
        const std::string last = cell_of(rows.back());
        if (last.empty() || says_total(last)) return true;
        double sum = 0;
        for (const TextRow& row : rows.subspan(1, rows.size() - 2))
            sum += number_in(cell_of(row), delimiter).value_or(0);
        const std::optional<double> total = number_in(last, delimiter);
        // Beside one other row, only the very same place is its sum.
        return total && std::abs(*total - sum) <= (rows.size() > 3 ? 0.01 * std::abs(sum) : 0);
    });
}

// With commas, decimal points and plain headings, and with no other column that could be taken for a place.
std::string tidy_rows(std::span<TextRow> rows, char delimiter, const std::string& file) {
    const std::vector<std::size_t> places = place_columns(rows[0]);
    if (ends_in_total(rows, places, delimiter)) rows = rows.first(rows.size() - 1);
    const std::vector<std::string> headings = rows[0].cells;
    for (std::size_t i = 0; i < headings.size(); ++i) {
        if (!place_heading(headings[i]).empty())
            rows[0].cells[i] =
                std::ranges::count(places, i) > 0 ? place_heading(headings[i]) : "_" + headings[i];
    }
    std::string text;
    for (TextRow& row : rows) {
        if (row.cells == headings && !text.empty()) continue;
        if (row.cells.size() > headings.size())
            throw InputError("{}:{}: the row has {} cells and the header {}", file, row.line,
                             row.cells.size(), headings.size());
        row.cells.resize(headings.size());
        for (std::size_t i = 0; !text.empty() && places.size() == 2 && i < 2; ++i) {
            std::string& cell = row.cells[places[i]];
            const std::optional<double> number = number_in(cell, delimiter);
            if (!number)
                throw InputError(R"({}:{}: {} is "{}", which is not a number)", file, row.line,
                                 headings[places[i]], cell);
            cell = fmt::format("{}", *number);
        }
        std::ranges::transform(row.cells, row.cells.begin(), quoted_cell);
        text += joined(row.cells, ",") + (text.empty() ? ",_\n" : ",\n");  // GDAL wants two columns
    }
    return text;
}

std::string tidy_table(const std::string& text, const std::string& file) {
    for (const char delimiter : {'\t', ';', ','}) {
        std::vector<TextRow> rows = split_rows(text, delimiter);
        const auto header =
            std::ranges::find_if(rows, [](const TextRow& row) { return !place_columns(row).empty(); });
        if (header != rows.end() && (header->cells.size() > 1 || delimiter == ','))
            return tidy_rows({header, rows.end()}, delimiter, file);
    }
    throw InputError("{} needs the columns lon and lat, x and y, or WKT", file);
}

}  // namespace

VectorFile::VectorFile(const std::filesystem::path& path)
    : copy_(is_table(ending_of(path)) ? "csv" : "json") {
    const std::string ending = ending_of(path);
    std::error_code error;
    if (!std::filesystem::exists(path, error)) throw InputError("{} {}", path.string(), absence(error));
    if (!is_table(ending)) dataset_ = open(path, GDAL_OF_VECTOR);
    if (!dataset_ && (ending == ".zip" || ending == ".kmz"))
        dataset_ = open("/vsizip/" + path.string(), GDAL_OF_VECTOR);
    if (!dataset_ && (is_table(ending) || ending.ends_with("json"))) {
        text_ = read_text_file(path, "the vector file");
        std::erase(text_, '\0');  // fixed-width exports pad with it, and GDAL would drop the row
        if (is_table(ending)) text_ = tidy_table(text_, path.string());
        VSIFCloseL(
            VSIFileFromMemBuffer(copy_.name(), reinterpret_cast<GByte*>(text_.data()), text_.size(), FALSE));
        dataset_ = open(copy_.name(), GDAL_OF_VECTOR);
    }
    if (!dataset_) {
        std::string cause = last_error();
        if (const std::size_t at = cause.find(copy_.name()); at != std::string::npos)
            cause.replace(at, std::string_view(copy_.name()).size(), path.string());
        throw InputError("{} cannot be read as a vector file: {}", path.string(), cause);
    }
    CPLErrorReset();
}

}  // namespace scoria::gdal
