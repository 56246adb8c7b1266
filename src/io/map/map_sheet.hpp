#pragma once

#include <optional>
#include <string>
#include <vector>

#include "io/map/relief.hpp"
#include "world/vent.hpp"

namespace scoria {

/// Roads, buildings or barriers.
struct MapMarks {
    std::string name;  // in the key
    Colour colour;
    double width = 2;                                     // pixels
    std::vector<std::vector<Point>> paths{};              // one of a single point is a dot
    std::vector<std::pair<Point, std::string>> labels{};  // each is shown if it has room
};

/// One sheet: shaded relief with something draped over it, and all that a map in a report needs around it.
struct MapContent {
    std::string title;
    std::string subtitle;
    const Raster* terrain = nullptr;  // shows the sea
    const Raster* surface = nullptr;  // is shaded
    std::vector<Vent> vents;
    std::vector<Point> subject;  // what the view must hold, besides the vents
    CoverField cover;

    /// Draws the key to the cover from the given top left corner, and returns the height that it took.
    std::function<int(Canvas&, Point)> key;
    std::optional<double> sea_level{};
    std::vector<MapMarks> marks{};
};

/// The sheet as a PNG file's bytes.
std::string draw_map_sheet(const MapContent& content);

}  // namespace scoria
