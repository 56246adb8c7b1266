#pragma once

#include <optional>
#include <string>
#include <vector>

#include "io/map/relief.hpp"
#include "world/vent.hpp"

namespace scoria {

inline constexpr Colour target_colour = Colour::hex(0x1565c0);
inline constexpr std::size_t most_map_labels = 40;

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

/// The view of its subject and vents that fits in `room`.
MapView frame_map(const MapContent& content, const Box& room);

std::vector<bool> sea_of(const MapContent& content);

/// The relief with its cover. Returns the interval of the contours, or zero.
double draw_ground(Canvas& canvas, const MapView& view, const MapContent& content);
/// The same with the marks, the vents, a scale bar and a north arrow.
double draw_map(Canvas& canvas, const MapView& view, const MapContent& content);

// For keys.
void draw_marks_sample(Canvas& canvas, Point left, const MapMarks& marks);
void draw_vent_mark(Canvas& canvas, std::span<const Point> pixels);

}  // namespace scoria
