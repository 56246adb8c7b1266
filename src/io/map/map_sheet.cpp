#include "io/map/map_sheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/resources.hpp"
#include "core/text.hpp"
#include "io/crs.hpp"

namespace scoria {
namespace {

constexpr Box map_room = {70, 116, 1400, 1200};
constexpr int side_panel = 270;
constexpr int gutter = 30;
constexpr int least_panel_height = 700;
constexpr Colour faint_ink = Colour::hex(0x59616b);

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

void draw_vent_key(Canvas& canvas, Point corner, const std::vector<Vent>& vents) {
    const auto entry = [&](std::string_view name, const std::vector<Point>& pixels) {
        if (std::ranges::none_of(
                vents, [&](const Vent& vent) { return (vent.path.size() == 1) == (pixels.size() == 1); }))
            return;
        draw_vent_mark(canvas, pixels);
        canvas.text({corner.x + 42, corner.y}, name, {});
        corner.y += 32;
    };
    entry("Vent", {{corner.x + 14, corner.y + 1}});
    entry("Fissure", {{corner.x + 3, corner.y + 5}, {corner.x + 25, corner.y - 5}});
}

// The whole terrain, with the main view marked on it.
void draw_locator(Canvas& canvas, const MapView& main, const MapContent& content, Box room) {
    const Grid& grid = content.surface->grid;
    const double shown = main.box.width * main.pixel_size * main.box.height * main.pixel_size;
    if (shown > 0.8 * grid.cell_area() * static_cast<double>(grid.size())) return;
    MapView view = frame_grid(grid, room);
    view.box.top = room.bottom() - view.box.height;
    draw_relief(canvas, view, *content.surface, sea_of(content), content.cover, 0);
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
    const MapView view = frame_map(content, map_room);
    const Box panel{
        map_room.left + std::max(view.box.width, 500) + gutter, map_room.top, side_panel - gutter,
        std::max(view.box.height, least_panel_height + 32 * static_cast<int>(content.marks.size()))};
    Canvas canvas(panel.right() + gutter, panel.bottom() + 84);

    const double interval = draw_map(canvas, view, content);
    draw_coordinates(canvas, view);

    int key_height = content.key(canvas, {1.0 * panel.left, 1.0 * panel.top});
    for (const MapMarks& marks : content.marks) {
        const double y = panel.top + key_height + 30;
        draw_marks_sample(canvas, {1.0 * panel.left, y}, marks);
        canvas.text({panel.left + 42.0, y}, marks.name, {});
        key_height += 32;
    }
    draw_vent_key(canvas, {1.0 * panel.left, panel.top + key_height + 30.0}, content.vents);
    draw_locator(canvas, view, content, {panel.left, panel.bottom() - 220, panel.width, 220});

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
