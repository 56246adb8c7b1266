#pragma once

#include "io/crs.hpp"

namespace scoria {

/// Brings a scenario's points onto its terrain's grid.
class Placer {
public:
    /// With no `crs`, points are in the DEM file's coordinates. If those are not the grid's, and a path lies
    /// on the grid only as it stands, it is taken to be in the grid's: that is how the viewer and maps give
    /// it.
    Placer(const Grid& grid, const std::string& crs);

    /// Throws InputError for a point that has no place in the grid's system.
    [[nodiscard]] std::vector<Point> operator()(std::vector<Point> path) const;

    /// The likely slip, as the end of a message, if undoing it would put the point on the map.
    [[nodiscard]] std::string_view hint_for(Point given) const;

private:
    [[nodiscard]] bool lands(const Projection& project, Point given) const;

    const Grid& grid_;
    bool in_dem_system_;
    std::string crs_;
    Projection project_;
};

}  // namespace scoria
