#pragma once

#include "scenario/tables/data_table.hpp"

namespace scoria {

/// The columns of a table that say where each row is.
struct PlaceColumns {
    enum class Kind { wkt, degrees, map };
    Kind kind = Kind::map;
    std::vector<std::size_t> columns;  // the one of WKT, or those of east and north
    std::string rival;                 // a heading that fits as well as one of theirs, if there is one
};

/// Knows such headings as "Longitude (deg)", "POINT_X" and "Easting". Nothing if the row lacks a pair of
/// them.
std::optional<PlaceColumns> place_columns(std::span<const std::string> headings);

/// A table of places as plain CSV, whose place is under the headings lon and lat, x and y, or wkt. Two
/// columns of map coordinates need no header. Nothing if the text is no such table. Throws InputError if it
/// is a faulty one.
std::optional<std::string> plain_place_table(std::string_view text, const std::string& file,
                                             std::vector<std::string>& warnings);

}  // namespace scoria
