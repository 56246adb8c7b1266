#include "io/rasters/point_grid.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"
#include "core/units.hpp"
#include "io/crs.hpp"
#include "io/rasters/open_raster.hpp"
#include "io/rasters/text_lines.hpp"
#include "scenario/tables/place_table.hpp"
#include "scenario/text_file.hpp"
#include "world/grid_limit.hpp"

namespace scoria::gdal {
namespace {

struct PointColumns {
    std::array<std::size_t, 3> places = {0, 1, 2};  // of x, y and z
    std::size_t count = 3;
    bool in_degrees = false;
    std::string unit{};  // of z, if its heading has one
};

// Nothing for a line that is a title.
std::optional<PointColumns> columns_under(const std::string& line, const std::string& name) {
    for (const char delimiter : {'\t', ';', ',', ' '}) {
        const std::vector<TextRow> rows = split_rows(decode_text(line), delimiter);
        const std::optional<PlaceColumns> place = rows.empty() ? std::nullopt : place_columns(rows[0].cells);
        if (!place || place->columns.size() != 2) continue;
        const std::vector<std::string>& headings = rows[0].cells;
        std::vector<std::size_t> heights;
        for (std::size_t i = 0; i < headings.size(); ++i) {
            const bool is_named =
                has_word(words_of(headings[i]), {"z", "h", "height", "elevation", "elev", "altitude", "alt"});
            if (std::ranges::count(place->columns, i) == 0 && (is_named || headings.size() == 3))
                heights.push_back(i);
        }
        if (heights.size() != 1)
            throw InputError(
                "{} is no grid without one column of values, headed z; a line or a polygon in a table is "
                "written as WKT",
                name);
        return PointColumns{{place->columns[0], place->columns[1], heights[0]},
                            headings.size(),
                            place->kind == PlaceColumns::Kind::degrees,
                            has_word(words_of(headings[heights[0]]), {"ft", "feet"}) ? "ft" : ""};
    }
    return std::nullopt;
}

std::vector<std::array<double, 3>> read_points(TextLines& lines, PointColumns& columns,
                                               const std::string& name) {
    std::vector<std::array<double, 3>> points;
    for (int titles = 0; titles < 100 && lines.next();) {
        const std::vector<std::string_view>& cells = lines.cells();
        if (points.empty() && std::ranges::count_if(cells, [](std::string_view cell) {
                                  return grid_value(cell).has_value();
                              }) < 3) {
            columns = columns_under(lines.text(), name).value_or(columns);
            ++titles;
            continue;
        }
        const bool lacks_height = cells.size() + 1 == columns.count && columns.places[2] == cells.size() &&
                                  lines.text().find_last_of(",;\t") + 1 == lines.text().size();
        if (cells.size() != columns.count && !lacks_height)
            throw InputError(
                "{} has {} values in place of {}; a list of points needs x, y and z, or a header that names "
                "its columns",
                lines.where(), cells.size(), columns.count);
        const auto [x, y, z] = columns.places;
        points.push_back(
            {lines.value(cells[x]), lines.value(cells[y]), lacks_height ? no_data : lines.value(cells[z])});
        if (std::isnan(points.back()[0] + points.back()[1]))
            throw InputError("{} has a point with no place", lines.where());
    }
    if (points.empty())
        throw InputError("{} cannot be read as a raster: it is neither a text grid nor a list of x, y and z",
                         name);
    return points;
}

// Evenly spaced coordinates.
struct PointAxis {
    double first = 0;
    double step = 0;
    double count = 0;

    [[nodiscard]] int index_of(double value) const {
        return static_cast<int>(std::lround((value - first) / step));
    }
};

// Rounded coordinates make each gap a little off, so the step is refined as the count of them grows.
std::optional<PointAxis> axis_of(const std::vector<std::array<double, 3>>& points, std::size_t which) {
    std::vector<double> values(points.size());
    std::ranges::transform(points, values.begin(),
                           [which](const std::array<double, 3>& point) { return point.at(which); });
    std::sort(values.begin(), values.end());
    const double noise = 1e-7 * (values.back() - values.front());
    values.erase(
        std::unique(values.begin(), values.end(), [noise](double a, double b) { return b - a <= noise; }),
        values.end());
    if (values.size() < 2) return std::nullopt;
    PointAxis axis{values.front(), infinity, 1};
    for (std::size_t i = 1; i < values.size(); ++i)
        axis.step = std::min(axis.step, values[i] - values[i - 1]);
    for (std::size_t i = 1; i < values.size(); ++i) {
        axis.count += std::round((values[i] - values[i - 1]) / axis.step);
        axis.step = (values[i] - axis.first) / (axis.count - 1);
    }
    const auto is_on_it = [&axis](double value) {
        return std::abs(std::remainder((value - axis.first) / axis.step, 1)) < 0.2;
    };
    return std::ranges::all_of(values, is_on_it) ? std::optional(axis) : std::nullopt;
}

}  // namespace

Dataset open_point_grid(const std::filesystem::path& path, const std::string& name) {
    constexpr double most_cells_a_point = 50;
    TextLines lines(path, name);
    PointColumns columns;
    const std::vector<std::array<double, 3>> points = read_points(lines, columns, name);
    const std::optional<PointAxis> x = axis_of(points, 0);
    const std::optional<PointAxis> y = axis_of(points, 1);
    if (!x || !y || x->count * y->count > most_cells_a_point * static_cast<double>(points.size()))
        throw InputError(
            "the points of {} are not on a regular grid; interpolate them onto one first, as gdal_grid does",
            name);
    check_grid_size(x->count, y->count, name, "crop it first");
    Raster heights({static_cast<int>(x->count), static_cast<int>(y->count)}, no_data);
    for (const auto& [east, north, value] : points) {
        const float height = single(std::clamp(value, -3e38, 3e38));
        float& cell = heights.at(x->index_of(east), heights.grid.rows - 1 - y->index_of(north));
        if (std::abs(cell - height) > 0.01F)
            throw InputError("{} has two heights at ({}, {}): {} and {}", name, east, north, cell, height);
        cell = std::fmin(cell, height);
    }
    Dataset raster = make_raster(
        heights, {x->first - x->step / 2, x->step, 0, y->first + (y->count - 0.5) * y->step, 0, -y->step},
        name);
    GDALSetRasterUnitType(GDALGetRasterBand(raster.get(), 1), columns.unit.c_str());
    if (columns.in_degrees) GDALSetSpatialRef(raster.get(), parse_crs(lonlat_crs).get());
    return raster;
}

}  // namespace scoria::gdal
