#include "io/map/map_sheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/resources.hpp"
#include "core/text.hpp"
#include "io/crs.hpp"
#include "world/sea.hpp"

namespace scoria {
namespace {

constexpr Box map_room = {70, 116, 1400, 1200};
constexpr int side_panel = 270;
constexpr int gutter = 30;
constexpr int least_panel_height = 700;
constexpr Colour faint_ink = Colour::hex(0x59616b);
constexpr Colour vent_colour = Colour::hex(0x19e3ff);

void draw_coordinates(Canvas& canvas, const MapView& view) {
    const Box& box = view.box;
    const double step = round_step(170 * view.pixel_size);
    const Point far = view.to_map(box.right(), box.bottom());
    const auto each_tick = [step](double from, double to, const auto& draw) {
        for (std::int64_t i = std::llround(std::ceil(from / step)); static_cast<double>(i) * step <= to; ++i)
            draw(static_cast<double>(i) * step);
    };
    canvas.frame(box, ink, 1);
    each_tick(view.north_west.x, far.x, [&](double east) {
        const double x = view.to_pixel({east, 0}).x;
        canvas.fill({static_cast<int>(x), box.bottom(), 1, 8}, ink);
        canvas.text({x, box.bottom() + 21.0}, fmt::format("{:.9g}", east),
                    {.size = 18, .colour = faint_ink, .anchor = 0.5});
    });
    each_tick(far.y, view.north_west.y, [&](double north) {
        const double y = view.to_pixel({0, north}).y;
        canvas.fill({box.left - 8, static_cast<int>(y), 8, 1}, ink);
        canvas.text({box.left - 22.0, y}, fmt::format("{:.9g}", north),
                    {.size = 18, .colour = faint_ink, .anchor = 0.5, .upright = true});
    });
}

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

void draw_vent(Canvas& canvas, std::span<const Point> pixels) {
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

void draw_vents(Canvas& canvas, const MapView& view, const std::vector<Vent>& vents) {
    for (const Vent& vent : vents) {
        std::vector<Point> pixels;
        for (const Point corner : vent.path) pixels.push_back(view.to_pixel(corner));
        draw_vent(canvas, pixels);
        const Point top = std::ranges::min(pixels, {}, &Point::y);
        canvas.text({top.x, top.y - 24}, printable(vent.name), {.anchor = 0.5, .halo = true});
    }
}

void draw_vent_key(Canvas& canvas, Point corner, const std::vector<Vent>& vents) {
    const auto entry = [&](std::string_view name, const std::vector<Point>& pixels) {
        if (std::ranges::none_of(
                vents, [&](const Vent& vent) { return (vent.path.size() == 1) == (pixels.size() == 1); }))
            return;
        draw_vent(canvas, pixels);
        canvas.text({corner.x + 42, corner.y}, name, {});
        corner.y += 32;
    };
    entry("Vent", {{corner.x + 14, corner.y + 1}});
    entry("Fissure", {{corner.x + 3, corner.y + 5}, {corner.x + 25, corner.y - 5}});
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
    constexpr std::size_t most_labels = 40;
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
        if (names.size() == most_labels) return;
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

// The whole terrain, with the main view marked on it.
void draw_locator(Canvas& canvas, const MapView& main, const MapContent& content,
                  const std::vector<bool>& sea, Box room) {
    const Grid& grid = content.surface->grid;
    const double shown = main.box.width * main.pixel_size * main.box.height * main.pixel_size;
    if (shown > 0.8 * grid.cell_area() * static_cast<double>(grid.size())) return;
    MapView view = frame_grid(grid, room);
    view.box.top = room.bottom() - view.box.height;
    draw_relief(canvas, view, *content.surface, sea, content.cover, 0);
    canvas.frame(view.box, faint_ink, 1);
    const Point corner = view.to_pixel(main.north_west);
    const double ratio = main.pixel_size / view.pixel_size;
    canvas.frame({static_cast<int>(corner.x), static_cast<int>(corner.y),
                  static_cast<int>(main.box.width * ratio), static_cast<int>(main.box.height * ratio)},
                 ink, 2);
    canvas.text({1.0 * view.box.left, view.box.top - 18.0}, "Whole terrain",
                {.size = 18, .colour = faint_ink});
}

// One line from the left margin, made smaller if it would not fit.
void draw_caption(Canvas& canvas, int y, int room, const std::string& text, double size, Colour colour) {
    const std::string shown = printable(text);
    size = std::clamp(size * room / std::max(canvas.text_width(shown, size), 1.0), 12.0, size);
    canvas.text({1.0 * map_room.left, 1.0 * y}, shown, {.size = size, .colour = colour});
}

}  // namespace

std::string draw_map_sheet(const MapContent& content) {
    const Grid& grid = content.surface->grid;
    std::vector<Point> subject = content.subject;
    for (const Vent& vent : content.vents) subject.insert(subject.end(), vent.path.begin(), vent.path.end());
    const MapView view = frame_points(grid, subject, map_room);
    const Box panel{
        map_room.left + std::max(view.box.width, 500) + gutter, map_room.top, side_panel - gutter,
        std::max(view.box.height, least_panel_height + 32 * static_cast<int>(content.marks.size()))};
    Canvas canvas(panel.right() + gutter, panel.bottom() + 84);

    std::vector<bool> sea(grid.size());
    std::optional<Raster> flooded;  // since the sea's floor gets no contours
    if (content.sea_level) {
        flooded = *content.surface;
        const std::vector<std::uint32_t> hollows = inland_hollows(*content.terrain, *content.sea_level);
        for (std::size_t i = 0; i < sea.size(); ++i) {
            sea[i] = flooded->values[i] < *content.sea_level && !std::ranges::binary_search(hollows, i);
            if (sea[i]) flooded->values[i] = static_cast<float>(*content.sea_level);
        }
    }
    const Raster& surface = flooded ? *flooded : *content.surface;
    const double interval = contour_interval(view, flooded ? *flooded : *content.terrain);
    draw_relief(canvas, view, surface, sea, content.cover, interval);
    label_contours(canvas, view, surface, content.cover, interval);
    for (const MapMarks& marks : content.marks) draw_marks(canvas, view, marks);
    for (const MapMarks& marks : content.marks) draw_labels(canvas, view, marks);
    draw_vents(canvas, view, content.vents);
    draw_coordinates(canvas, view);
    draw_scale_bar(canvas, view);
    draw_north_arrow(canvas, view.box);

    int key_height = content.key(canvas, {1.0 * panel.left, 1.0 * panel.top});
    for (const MapMarks& marks : content.marks) {
        const double y = panel.top + key_height + 30;
        const auto is_dot = [](const std::vector<Point>& path) { return path.size() == 1; };
        if (!std::ranges::all_of(marks.paths, is_dot))
            canvas.line({panel.left + 2.0, y}, {panel.left + 26.0, y}, marks.width, marks.colour);
        if (std::ranges::any_of(marks.paths, is_dot))
            canvas.line({panel.left + 14.0, y}, {panel.left + 14.0, y}, 4 * marks.width, marks.colour);
        canvas.text({panel.left + 42.0, y}, marks.name, {});
        key_height += 32;
    }
    draw_vent_key(canvas, {1.0 * panel.left, panel.top + key_height + 30.0}, content.vents);
    draw_locator(canvas, view, content, sea, {panel.left, panel.bottom() - 220, panel.width, 220});

    const int room = panel.right() - map_room.left;
    const std::string contours = interval > 0 ? fmt::format("  ·  contours every {:g} m", interval) : "";
    draw_caption(canvas, 44, room, content.title, 36, ink);
    draw_caption(canvas, 86, room, content.subtitle, 22, faint_ink);
    draw_caption(canvas, panel.bottom() + 58, room,
                 fmt::format("Metres in {}  ·  {:.4g} m cells{}  ·  Scoria {}", crs_name(grid.crs),
                             grid.cell_size, contours, version()),
                 18, faint_ink);
    return canvas.png();
}

}  // namespace scoria
