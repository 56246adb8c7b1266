#include "io/terrain/dem_grid.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "io/crs.hpp"
#include "world/grid_limit.hpp"

namespace scoria {
namespace {

constexpr Extent nowhere = {infinity, infinity, -infinity, -infinity};

Extent united(const Extent& a, const Extent& b) {
    return {std::min(a[0], b[0]), std::min(a[1], b[1]), std::max(a[2], b[2]), std::max(a[3], b[3])};
}

Point middle_of(const Extent& extent) {
    return {(extent[0] + extent[2]) / 2, (extent[1] + extent[3]) / 2};
}

bool overlap(const Extent& a, const Extent& b) {
    return a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
}

Extent extent_in(const std::string& crs, std::span<const DemSource> sources) {
    Extent all = nowhere;
    for (const DemSource& source : sources) {
        const Projection project(source.crs, crs);
        all = united(all, extent_of_rim({0, 0, 1.0 * source.columns(), 1.0 * source.rows()},
                                        [&](Point cell) { return project(source.corner(cell.x, cell.y)); }));
    }
    return all;
}

Extent extent_in(const std::string& crs, const Places& places) {
    const Projection project(places.crs, crs);
    Extent all = nowhere;
    for (const Point given : places.points) {
        if (const std::optional<Point> point = project(given))
            all = united(all, {point->x, point->y, point->x, point->y});
    }
    return all;
}

// Why the DEM cannot keep its own system, if it cannot.
std::string fault_of(const std::string& crs, Point middle) {
    if (crs.empty()) return "";
    if (is_geographic(crs)) return fmt::format("is in degrees ({})", crs_name(crs));
    if (!is_metric(crs)) return fmt::format("is not in metres ({})", crs_name(crs));
    const double error = scale_error(middle, crs);
    return error > 0.01
               ? fmt::format("is in {}, whose scale there is off by {:.0f}%", crs_name(crs), 100 * error)
               : "";
}

// The shorter side of a cell at a place, in the units of `crs`.
double finest_side(const DemSource& source, Point place, const std::string& crs) {
    const Projection project(source.crs, crs);
    const std::array<double, 6>& step = source.transform;
    const auto side = [&](double east, double north) {
        const std::optional<Point> from = project(place);
        const std::optional<Point> to = project({place.x + east, place.y + north});
        return from && to ? distance(*from, *to) : infinity;
    };
    const double across = side(step[1], step[4]);
    const double down = side(step[2], step[5]);
    // Cells in degrees grow narrow towards the poles without holding any more.
    return is_geographic(source.crs) ? std::max(std::min(across, down), std::max(across, down) / 2)
                                     : std::min(across, down);
}

double own_side(const DemSource& source) {
    return source.is_square_and_north_up() ? source.transform[1] : finest_side(source, {0, 0}, source.crs);
}

double to_two_digits(double value) {
    const double unit = std::pow(10, std::floor(std::log10(value)) - 1);
    return unit * std::round(value / unit);
}

[[noreturn]] void refuse_crop(const DemSource& source, const Extent& whole, const Places& vent,
                              bool by_radius) {
    Places swapped = vent;
    for (Point& point : swapped.points) std::swap(point.x, point.y);
    const Extent other = extent_in(source.crs, swapped);
    const bool was_swapped = by_radius && other[0] >= whole[0] && other[2] <= whole[2] &&
                             other[1] >= whole[1] && other[3] <= whole[3];
    throw InputError(
        "{} holds nothing of {}, which covers [{:.10g}, {:.10g}, {:.10g}, {:.10g}]{}",
        by_radius ? "terrain.radius around the first vent" : "terrain.bounds, [west, south, east, north],",
        source.name, whole[0], whole[1], whole[2], whole[3],
        !was_swapped              ? ""
        : is_geographic(vent.crs) ? "; longitude comes first"
                                  : "; x (east) comes first");
}

// What the bounds hold of the DEM, or else the vent if it is cropped around that, in the DEM's own system.
Extent subject_of(const DemSource& first, const Extent& own, const TerrainSettings& settings,
                  const Places& vent) {
    Extent wanted = settings.radius ? extent_in(first.crs, vent) : own;
    std::ranges::copy(settings.bounds, wanted.begin());
    if (!overlap(wanted, own) || wanted[0] > wanted[2] || wanted[1] > wanted[3])
        refuse_crop(first, own, vent, settings.radius.has_value());
    return {std::max(wanted[0], own[0]), std::max(wanted[1], own[1]), std::min(wanted[2], own[2]),
            std::min(wanted[3], own[3])};
}

Extent on_whole_cells(const Extent& extent, double cell) {
    return {cell * std::floor(extent[0] / cell), extent[1], extent[2], cell * std::ceil(extent[3] / cell)};
}

// Gives the grid those whole cells of `whole` that cover `crop`.
void cover(const Extent& crop, const Extent& whole, const std::string& name, Grid& grid) {
    const double cell = grid.cell_size;
    const Extent window = {
        std::max(0.0, std::floor((crop[0] - whole[0]) / cell)),
        std::max(0.0, std::floor((whole[3] - crop[3]) / cell)),
        std::min(std::round((whole[2] - whole[0]) / cell), std::ceil((crop[2] - whole[0]) / cell)),
        std::min(std::round((whole[3] - whole[1]) / cell), std::ceil((whole[3] - crop[1]) / cell))};
    check_grid_size(window[2] - window[0], window[3] - window[1], name,
                    "crop it with terrain.radius or terrain.bounds = [west, south, east, north], or raise "
                    "terrain.cell_size");
    grid.columns = static_cast<int>(window[2] - window[0]);
    grid.rows = static_cast<int>(window[3] - window[1]);
    grid.west = whole[0] + window[0] * cell;
    grid.north = whole[3] - window[1] * cell;
}

}  // namespace

Extent extent_of_rim(const Extent& rectangle, const std::function<std::optional<Point>(Point)>& place) {
    constexpr int parts = 16;
    Extent all = nowhere;
    for (int i = 0; i <= parts; ++i) {
        const double x = std::lerp(rectangle[0], rectangle[2], 1.0 * i / parts);
        const double y = std::lerp(rectangle[1], rectangle[3], 1.0 * i / parts);
        for (const Point on_rim : {Point{x, rectangle[1]}, Point{x, rectangle[3]}, Point{rectangle[0], y},
                                   Point{rectangle[2], y}}) {
            if (const std::optional<Point> point = place(on_rim))
                all = united(all, {point->x, point->y, point->x, point->y});
        }
    }
    return all;
}

Grid grid_for_dem(std::span<const DemSource> sources, const TerrainSettings& settings, const Places& vent,
                  std::vector<std::string>& warnings) {
    const DemSource& first = sources[0];
    const std::string given_crs =
        settings.position_crs.empty() ? first.crs : known_crs(settings.position_crs, "terrain.position_crs");
    const Places focus{vent.points, vent.crs.empty() ? given_crs : vent.crs};
    if (settings.radius && focus.points.empty())
        throw InputError("terrain.radius needs a vent; crop with terrain.bounds");
    const Extent own = extent_in(first.crs, sources);
    const Extent inside = subject_of(first, own, settings, focus);
    const bool uncropped = !settings.radius && settings.bounds.empty();
    const Point middle =
        uncropped ? first.corner(first.columns() / 2.0, first.rows() / 2.0) : middle_of(inside);

    Grid grid{.crs = first.crs};
    const std::string fault = fault_of(first.crs, middle);
    if (!fault.empty()) {
        const std::optional<int> zone = utm_code(middle, first.crs);
        if (!zone)
            throw InputError("{} {}, and cannot be brought into UTM: {}", first.name, fault,
                             gdal::last_error());
        grid.crs = known_crs(fmt::format("EPSG:{}", *zone), "");
    }
    if (given_crs != grid.crs && !grid.crs.empty()) grid.given_crs = given_crs;
    const double finest =
        fault.empty() ? own_side(first) : to_two_digits(finest_side(first, middle, grid.crs));
    const double cell = grid.cell_size = settings.cell_size.value_or(finest);
    if (!(cell >= 1e-3 && cell <= 1e4))
        throw InputError("{} has cells of {:g} m; they must be from 0.001 m to 10 km", first.name, cell);

    Extent whole = fault.empty() ? own : extent_in(grid.crs, sources);
    Extent crop = uncropped ? whole : extent_of_rim(inside, Projection(first.crs, grid.crs));
    if (const double radius = settings.radius.value_or(0); radius > 0) {
        const Extent around = extent_in(grid.crs, focus);
        crop = {around[0] - radius, around[1] - radius, around[2] + radius, around[3] + radius};
    }
    // The rim of a DEM of a whole continent has no true place in one zone.
    if (!fault.empty())
        whole = on_whole_cells(overlap(whole, crop) && whole[2] - whole[0] < 3e6 ? whole : crop, cell);
    cover(crop, whole, first.name, grid);
    if (!fault.empty()) {
        warnings.push_back(fmt::format("{} {}; it was reprojected to {}, with cells of {:g} m", first.name,
                                       fault, crs_name(grid.crs), cell));
    } else if (!settings.cell_size && !first.is_square_and_north_up()) {
        warnings.push_back(fmt::format("{} does not have square, north-up cells; it was resampled to {:g} m",
                                       first.name, cell));
    }
    return grid;
}

}  // namespace scoria
