#pragma once

#include <string>
#include <vector>

#include "world/grid.hpp"
#include "world/rate_curve.hpp"

namespace scoria {

struct Vent {
    std::vector<Point> path;  // one point, or the corners of a line
    RateCurve rate;           // bulk m³/s, for the whole vent
    double radius = 0;        // m around the path; zero feeds only the cells under it
    std::string name{};

    /// The point, or the point half-way along the line. Run-out is measured from here.
    [[nodiscard]] Point middle() const;
};

/// The part of a vent's discharge that one cell receives.
struct VentShare {
    CellIndex cell;
    double share;
};

/// The cells that a vent feeds, with shares that sum to one. A radius may overhang the terrain, but a path
/// that leaves it or crosses no-data is an InputError.
std::vector<VentShare> vent_shares(const Vent& vent, const Raster& terrain);

}  // namespace scoria
