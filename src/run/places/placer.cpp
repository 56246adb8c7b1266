#include "run/places/placer.hpp"

#include "core/error.hpp"

namespace scoria {

Placer::Placer(const Grid& grid, const std::string& crs)
    : grid_(grid),
      in_dem_system_(crs.empty()),
      crs_(crs.empty() ? grid.given_crs : known_crs(crs, "crs")),
      project_(crs_, grid.crs) {}

bool Placer::lands(const Projection& project, Point given) const {
    const std::optional<Point> place = project(given);
    return place && grid_.contains(*place);
}

std::vector<Point> Placer::operator()(std::vector<Point> path) const {
    if (in_dem_system_ &&
        std::ranges::none_of(path, [this](Point point) { return lands(project_, point); }) &&
        std::ranges::any_of(path, [this](Point point) { return grid_.contains(point); }))
        return path;
    for (Point& corner : path) {
        const std::optional<Point> place = project_(corner);
        if (!place) throw InputError("({}, {}) has no place in {}", corner.x, corner.y, crs_name(grid_.crs));
        corner = *place;
    }
    return path;
}

std::string_view Placer::hint_for(Point given) const {
    const Point swapped{given.y, given.x};
    if (lands(project_, given)) return "";
    if (grid_.crs.empty() && !in_dem_system_)
        return "; the terrain has no coordinate system, so set terrain.crs";
    if (lands(project_, swapped))
        return is_geographic(crs_) ? "; longitude comes first" : "; x (east) comes first";
    const Projection from_degrees(lonlat_crs, grid_.crs);
    return !grid_.crs.empty() && (lands(from_degrees, given) || lands(from_degrees, swapped))
               ? R"(; for degrees, write lonlat = [longitude, latitude], or beside a file crs = "EPSG:4326")"
           : in_dem_system_ && !grid_.crs.empty()
               ? "; if it is in another coordinate system than the terrain, name that with crs"
               : "";
}

}  // namespace scoria
