#include "io/map/map_content.hpp"

#include <fmt/format.h>

#include <array>

#include "core/text.hpp"
#include "world/sea.hpp"

namespace scoria {
namespace {

constexpr Colour vent_colour = Colour::hex(0x19e3ff);

void draw_scale_bar(Canvas& canvas, const MapView& view) {
    const double length = round_step(std::max(0.09 * view.box.width, 100.0) * view.pixel_size);
    const Box bar{view.box.left + 34, view.box.bottom() - 32,
                  static_cast<int>(std::lround(length / view.pixel_size)), 8};
    const std::string label =
        length >= 1000 ? fmt::format("{:g} km", length / 1000) : fmt::format("{:g} m", length);
    canvas.fill({bar.left - 18, bar.top - 32, bar.width + 60, 50}, paper, 0.8F);
    canvas.fill(bar, paper);
    canvas.fill({bar.left, bar.top, bar.width / 2, bar.height}, ink);
    canvas.frame(bar, ink, 1);
    canvas.text({1.0 * bar.left, bar.top - 15.0}, "0", {.anchor = 0.5});
    canvas.text({1.0 * bar.right(), bar.top - 15.0}, label, {.anchor = 0.5});
}

void draw_north_arrow(Canvas& canvas, const Box& box) {
    const Point tip{box.right() - 38.0, box.top + 44.0};
    const std::array<Point, 3> arrow = {tip, Point{tip.x + 10, tip.y + 36}, Point{tip.x - 10, tip.y + 36}};
    canvas.polygon(arrow, paper, 1.5);
    canvas.polygon(arrow, ink);
    canvas.text({tip.x, tip.y - 18}, "N", {.size = 24, .anchor = 0.5, .halo = true});
}

void draw_vents(Canvas& canvas, const MapView& view, const std::vector<Vent>& vents) {
    for (const Vent& vent : vents) {
        std::vector<Point> pixels;
        for (const Point corner : vent.path) pixels.push_back(view.to_pixel(corner));
        draw_vent_mark(canvas, pixels);
        const Point top = std::ranges::min(pixels, {}, &Point::y);
        canvas.text({top.x, top.y - 24}, printable(vent.name), {.anchor = 0.5, .halo = true});
    }
}

void draw_marks(Canvas& canvas, const MapView& view, const MapMarks& marks) {
    canvas.draw_within(view.box, [&] {
        for (const std::vector<Point>& path : marks.paths) {
            std::vector<Point> pixels(path.size());
            std::ranges::transform(path, pixels.begin(),
                                   [&view](Point place) { return view.to_pixel(place); });
            canvas.polyline(pixels, marks.width * (path.size() == 1 ? 4 : 1), marks.colour);
        }
    });
}

// To the right of their places or else the left, first come first served, and never over another's dot.
// Among a crowd, none would be of use.
void draw_labels(Canvas& canvas, const MapView& view, const MapMarks& marks) {
    constexpr int size = 18;
    constexpr int dot = 5;  // its radius
    constexpr int gap = 10;
    std::vector<Box> taken;
    std::vector<std::string> names;
    for (const auto& [place, name] : marks.labels) {
        const Point at = view.to_pixel(place);
        if (at.x < view.box.left || at.x > view.box.right() || at.y < view.box.top + size ||
            at.y > view.box.bottom() - size)
            continue;
        if (names.size() == most_map_labels) return;
        taken.push_back({static_cast<int>(at.x) - dot, static_cast<int>(at.y) - dot, 2 * dot, 2 * dot});
        names.push_back(printable(name));
    }
    for (std::size_t i = 0; i < names.size(); ++i) {
        const int x = taken[i].left + dot;
        const int y = taken[i].top + dot;
        const int width = static_cast<int>(canvas.text_width(names[i], size));
        for (const int left : {x + gap, x - gap - width}) {
            const Box box{left, y - size / 2, width, size};
            const auto overlaps = [&box](const Box& other) {
                return box.left < other.right() && other.left < box.right() && box.top < other.bottom() &&
                       other.top < box.bottom();
            };
            if (left < view.box.left || box.right() > view.box.right() ||
                std::ranges::any_of(taken, overlaps))
                continue;
            canvas.text({1.0 * left, 1.0 * y}, names[i],
                        {.size = size, .colour = marks.colour, .halo = true});
            taken.push_back(box);
            break;
        }
    }
}

}  // namespace

void draw_vent_mark(Canvas& canvas, std::span<const Point> pixels) {
    if (pixels.size() == 1) {
        const Point at = pixels[0];
        const std::array<Point, 3> mark = {Point{at.x, at.y - 8}, Point{at.x + 7, at.y + 4},
                                           Point{at.x - 7, at.y + 4}};
        canvas.polygon(mark, ink, 1.6);
        canvas.polygon(mark, vent_colour);
    }
    if (pixels.size() < 2) return;
    canvas.polyline(pixels, 6.5, ink);
    canvas.polyline(pixels, 3.5, vent_colour);
}

void draw_marks_sample(Canvas& canvas, Point left, const MapMarks& marks) {
    const auto is_dot = [](const std::vector<Point>& path) { return path.size() == 1; };
    if (!std::ranges::all_of(marks.paths, is_dot))
        canvas.line({left.x + 2, left.y}, {left.x + 26, left.y}, marks.width, marks.colour);
    if (std::ranges::any_of(marks.paths, is_dot))
        canvas.line({left.x + 14, left.y}, {left.x + 14, left.y}, 4 * marks.width, marks.colour);
}

std::vector<bool> sea_of(const MapContent& content) {
    std::vector<bool> sea(content.surface->grid.size());
    if (!content.sea_level) return sea;
    const std::vector<std::uint32_t> hollows = inland_hollows(*content.terrain, *content.sea_level);
    for (std::size_t i = 0; i < sea.size(); ++i)
        sea[i] = content.surface->values[i] < *content.sea_level && !std::ranges::binary_search(hollows, i);
    return sea;
}

MapView frame_map(const MapContent& content, const Box& room) {
    std::vector<Point> subject = content.subject;
    for (const Vent& vent : content.vents) subject.insert(subject.end(), vent.path.begin(), vent.path.end());
    return frame_points(content.surface->grid, subject, room);
}

double draw_ground(Canvas& canvas, const MapView& view, const MapContent& content) {
    const std::vector<bool> sea = sea_of(content);
    std::optional<Raster> flooded;  // since the sea's floor gets no contours
    if (content.sea_level) {
        flooded = *content.surface;
        for (std::size_t i = 0; i < sea.size(); ++i) {
            if (sea[i]) flooded->values[i] = static_cast<float>(*content.sea_level);
        }
    }
    const Raster& surface = flooded ? *flooded : *content.surface;
    const double interval = contour_interval(view, flooded ? *flooded : *content.terrain);
    draw_relief(canvas, view, surface, sea, content.cover, interval);
    label_contours(canvas, view, surface, content.cover, interval);
    return interval;
}

double draw_map(Canvas& canvas, const MapView& view, const MapContent& content) {
    const double interval = draw_ground(canvas, view, content);
    for (const MapMarks& marks : content.marks) draw_marks(canvas, view, marks);
    for (const MapMarks& marks : content.marks) draw_labels(canvas, view, marks);
    draw_vents(canvas, view, content.vents);
    draw_scale_bar(canvas, view);
    draw_north_arrow(canvas, view.box);
    return interval;
}

}  // namespace scoria
