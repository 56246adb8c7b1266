#include "scenario/tables/place_table.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/error.hpp"
#include "core/text.hpp"
#include "core/units.hpp"

namespace scoria {
namespace {

struct Coordinate {
    const char* name;  // by which GDAL knows it
    std::string_view words;
};

constexpr Coordinate wkt_column{"wkt", "wkt"};
constexpr Coordinate geometry_column{"wkt", "geometry geom"};
constexpr Coordinate longitude{"lon", "lon long lng longitude longitud longitudine"};
constexpr Coordinate latitude{"lat", "lat latitude latitud latitudine"};
constexpr Coordinate easting{"x", "x east easting eastings este est e xcoord coordx utmx xutm utme"};
constexpr Coordinate northing{"y", "y north northing northings norte nord n ycoord coordy utmy yutm utmn"};

// 2 if the heading can mean nothing else, 1 if it starts or ends with the coordinate's name, and otherwise 0.
int fit_of(const std::string& heading, const Coordinate& coordinate) {
    const std::string name = heading.substr(0, heading.find_first_of("(["));
    if (name.find_first_of(",;|\t") != std::string::npos) return 0;  // a whole line, split at the wrong mark
    std::vector<std::string> words = words_of(name);
    std::erase_if(words, [](const std::string& word) {
        return has_word({&word, 1},
                        {"point", "coord", "coordinate", "utm", "wgs84", "dd", "deg", "decimal", "m", "the"});
    });
    const std::vector<std::string_view> names = split(coordinate.words, ' ');
    const auto is_name = [&](const std::string& word) {
        return std::ranges::count(names, word) > 0 &&
               (words.size() == 1 || (word != "e" && word != "n" && word != "est"));
    };
    if (words.empty() || !(is_name(words.front()) || is_name(words.back()))) return 0;
    return words.size() == 1 ? 2 : 1;
}

std::optional<PlaceColumns> columns_of(std::span<const std::string> headings, PlaceColumns::Kind kind,
                                       std::initializer_list<Coordinate> coordinates) {
    PlaceColumns found{kind, {}, ""};
    for (const Coordinate& coordinate : coordinates) {
        std::vector<int> fits(headings.size());
        std::ranges::transform(headings, fits.begin(),
                               [&](const std::string& text) { return fit_of(text, coordinate); });
        const auto best = std::ranges::max_element(fits);
        if (best == fits.end() || *best == 0 || std::ranges::count(found.columns, best - fits.begin()) > 0)
            return std::nullopt;
        found.columns.push_back(best - fits.begin());
        if (const auto rival = std::find(best + 1, fits.end(), *best); rival != fits.end())
            found.rival = headings[rival - fits.begin()];
    }
    return found;
}

// As 15.0007E or 37°45'30.5"N.
std::optional<double> degrees_in(const std::string& cell) {
    std::string text = lower_case(cell);
    const std::size_t side = text.find_first_of("nsew");
    if (side != 0 && side != text.size() - 1 && text.find("°") == std::string::npos) return std::nullopt;
    const double sign =
        text.starts_with('-') || (side != std::string::npos && (text[side] == 's' || text[side] == 'w')) ? -1
                                                                                                         : 1;
    if (side != std::string::npos) text.erase(side, 1);
    if (text.find_first_of("abcdefghijklmnopqrstuvwxyz") != std::string::npos) return std::nullopt;
    std::ranges::replace(text, ',', '.');
    std::ranges::replace_if(
        text, [](char letter) { return letter != '.' && (letter < '0' || letter > '9'); }, ' ');
    std::vector<std::string_view> parts = split(text, ' ');
    std::erase(parts, "");
    double degrees = 0;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const double part = parse_number(parts[i]).value_or(-1);
        if (i > 2 || part < 0 || part >= (i == 0 ? 360 : 60)) return std::nullopt;
        degrees += part / std::pow(60, i);
    }
    return parts.empty() ? std::nullopt : std::optional(sign * degrees);
}

// Degrees are never thousands, so among them "15,002" has a decimal comma.
std::optional<double> coordinate_in(const std::string& cell, const NumberStyle& style) {
    const std::optional<double> number = style.is_ambiguous(cell) ? std::nullopt : style.read(cell);
    return number ? number
                  : NumberStyle({cell, cell.find(',') == std::string::npos ? "0.5" : "0,5"}, ',').read(cell);
}

// Whether the last row is a spreadsheet's total. A place may be named Total, so it must also have no place of
// its own.
bool ends_in_total(const DataTable& table, const PlaceColumns& places, const NumberStyle& style) {
    const auto says_total = [](const std::string& cell) {
        constexpr std::array words = {"total", "totals", "total:", "totale", "grand total", "sum", "summe"};
        return std::ranges::count(words, lower_case(cell)) > 0;
    };
    const std::span<const TextRow> rows = table.rows;
    if (rows.size() < 2 || std::ranges::none_of(rows.back().cells, says_total)) return false;
    return std::ranges::all_of(places.columns, [&](std::size_t column) {
        const std::string& last = rows.back().cells[column];
        if (last.empty() || says_total(last)) return true;
        double sum = 0;
        for (const TextRow& row : rows.first(rows.size() - 1))
            sum += coordinate_in(row.cells[column], style).value_or(0);
        const std::optional<double> total = coordinate_in(last, style);
        // Beside one other row, only the very same place is its sum.
        return total && std::abs(*total - sum) <= (rows.size() > 2 ? 0.01 * std::abs(sum) : 0);
    });
}

// A row with a blank coordinate is left with no place, and is named by whoever reads the features.
void write_coordinates_plainly(DataTable& table, const PlaceColumns& places, const NumberStyle& style) {
    for (TextRow& row : table.rows) {
        const bool blank =
            std::ranges::any_of(places.columns, [&row](std::size_t i) { return row.cells[i].empty(); });
        for (const std::size_t column : places.columns) {
            std::string& cell = row.cells[column];
            std::optional<double> number = coordinate_in(cell, style);
            if (!number && places.kind == PlaceColumns::Kind::degrees) number = degrees_in(cell);
            if (!number && !cell.empty())
                throw InputError(R"({}:{}: {} is "{}", which is not a number)", table.file, row.line,
                                 table.header.cells[column], cell);
            cell = blank ? "" : fmt::format("{}", number.value_or(0));
        }
    }
}

// As MOLASSES and others take their vents.
std::optional<DataTable> bare_list(std::string_view text, const std::string& file) {
    for (const char delimiter : {'\t', ';', ' ', ','}) {
        DataTable table{file, delimiter, {0, {"x", "y"}}, split_rows(text, delimiter)};
        std::erase_if(table.rows, [](const TextRow& row) { return row.is_comment; });
        const auto is_pair = [](const TextRow& row) {
            return row.cells.size() == 2 && std::ranges::all_of(row.cells, looks_numeric);
        };
        if (table.rows.empty() || !std::ranges::all_of(table.rows, is_pair)) continue;
        const NumberStyle style = table.number_style();
        const auto may_be_degrees = [&style](const std::string& cell) {
            return std::abs(coordinate_in(cell, style).value_or(0)) <= 360;
        };
        if (std::ranges::none_of(table.rows, [&](const TextRow& row) {
                return std::ranges::all_of(row.cells, may_be_degrees);
            }))
            return table;
        throw InputError(
            R"({} has no header, and its columns may be degrees in either order; start it with a line such as "lon{}lat" or "x{}y")",
            file, delimiter == '\t' ? ' ' : delimiter, delimiter == '\t' ? ' ' : delimiter);
    }
    return std::nullopt;
}

bool is_row_of_units(const TextRow& row, const PlaceColumns& places) {
    return std::ranges::all_of(places.columns, [&row](std::size_t column) {
        const std::string unit = joined(words_of(row.cells[column]), "");
        return unit == "m" || row.cells[column] == "-" || to_si(1, unit, Quantity::angle);
    });
}

void name_place_columns(std::vector<std::string>& headings, const PlaceColumns& places) {
    for (std::string& heading : headings) {
        const std::string word = lower_case(heading);
        if (has_word({&word, 1}, {"x", "y", "lon", "lat", "latitude", "wkt"})) heading.insert(0, "other_");
    }
    const bool in_degrees = places.kind == PlaceColumns::Kind::degrees;
    headings[places.columns.back()] = (in_degrees ? latitude : northing).name;
    headings[places.columns.front()] = (places.kind == PlaceColumns::Kind::wkt ? wkt_column
                                        : in_degrees                           ? longitude
                                                                               : easting)
                                           .name;
}

}  // namespace

std::optional<PlaceColumns> place_columns(std::span<const std::string> headings) {
    using Kind = PlaceColumns::Kind;
    std::optional<PlaceColumns> found = columns_of(headings, Kind::wkt, {wkt_column});
    if (!found) found = columns_of(headings, Kind::degrees, {longitude, latitude});
    if (!found) found = columns_of(headings, Kind::map, {easting, northing});
    return found ? found : columns_of(headings, Kind::wkt, {geometry_column});
}

std::optional<std::string> plain_place_table(std::string_view text, const std::string& file,
                                             std::vector<std::string>& warnings) {
    std::optional<DataTable> found = find_table(
        text, file, [](const TextRow& row, const TextRow&) { return place_columns(row.cells).has_value(); });
    if (!found) found = bare_list(text, file);
    if (!found) return std::nullopt;
    DataTable& table = *found;
    const PlaceColumns places = place_columns(table.header.cells).value_or(PlaceColumns());
    if (!places.rival.empty()) {
        throw InputError(
            R"({}:{}: "{}" is one of several columns that could give the place; head the right ones x and y, or lon and lat)",
            file, table.header.line, places.rival);
    }
    table.even_out_rows();
    const NumberStyle style = table.number_style();
    if (!table.rows.empty() && is_row_of_units(table.rows[0], places)) table.rows.erase(table.rows.begin());
    if (ends_in_total(table, places, style)) table.rows.pop_back();
    if (places.kind != PlaceColumns::Kind::wkt) write_coordinates_plainly(table, places, style);
    if (!table.commented_out.empty()) {
        const TextRow& first = table.commented_out[0];
        warnings.push_back(fmt::format(
            R"({}:{}: {} row(s) that start with #, such as "{}", are left out as comments; put such a name in quotes)",
            file, first.line, table.commented_out.size(), first.cells[0]));
    }

    name_place_columns(table.header.cells, places);
    table.rows.insert(table.rows.begin(), table.header);
    std::string plain;
    for (TextRow& row : table.rows) {
        std::ranges::transform(row.cells, row.cells.begin(), quoted_cell);
        plain += joined(row.cells, ",") + (plain.empty() ? ",_\n" : ",\n");  // GDAL wants two columns
    }
    return plain;
}

}  // namespace scoria
