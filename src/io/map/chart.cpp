#include "io/map/chart.hpp"

#include <fmt/format.h>

#include <array>

namespace scoria {
namespace {

constexpr int panel_width = 700;
constexpr int sheet_height = 560;
constexpr Colour curve_colour = Colour::hex(0xd9480f);
constexpr Colour rule_colour = Colour::hex(0xdde1e6);

// A round interval, of which a few cover `most`.
double tick_interval(double most) {
    const double decade = std::pow(10, std::floor(std::log10(most / 2)));
    return decade * (most / decade > 14 ? 5 : most / decade > 7 ? 2 : 1);
}

void dot(Canvas& canvas, Point at) {
    const std::array corners = {Point{at.x, at.y - 6}, Point{at.x + 6, at.y}, Point{at.x, at.y + 6},
                                Point{at.x - 6, at.y}};
    canvas.polygon(corners, ink);
}

void draw_chart(Canvas& canvas, const Box& box, const Chart& chart) {
    Point most{1e-9, 1e-9};
    for (const std::vector<Point>* const points : {&chart.simulated, &chart.observed}) {
        for (const Point point : *points)
            most = {std::max(most.x, 1.03 * point.x), std::max(most.y, 1.08 * point.y)};
    }
    const auto at = [&](Point point) {
        return Point{box.left + box.width * point.x / most.x, box.bottom() - box.height * point.y / most.y};
    };
    for (int i = 0; i * tick_interval(most.x) < most.x; ++i) {
        const double x = i * tick_interval(most.x);
        canvas.line(at({x, 0}), at({x, most.y}), 1, rule_colour);
        canvas.text({at({x, 0}).x, box.bottom() + 18.0}, fmt::format("{:g}", x), {.anchor = 0.5});
    }
    for (int i = 0; i * tick_interval(most.y) < most.y; ++i) {
        const double y = i * tick_interval(most.y);
        canvas.line(at({0, y}), at({most.x, y}), 1, rule_colour);
        canvas.text({box.left - 10.0, at({0, y}).y}, fmt::format("{:g}", y), {.anchor = 1});
    }
    canvas.frame(box, ink, 1);
    canvas.text({box.left + box.width / 2.0, box.bottom() + 48.0}, chart.x_label, {.anchor = 0.5});
    canvas.text({box.left - 58.0, box.top + box.height / 2.0}, chart.y_label,
                {.anchor = 0.5, .upright = true});

    std::vector<Point> curve = {at({0, 0})};
    for (const Point point : chart.simulated) curve.push_back(at(point));
    canvas.polyline(curve, 2.5, curve_colour);
    for (const Point point : chart.observed) dot(canvas, at(point));

    const Point key{box.right() - 150.0, box.bottom() - 52.0};
    canvas.line({key.x - 12, key.y}, {key.x + 12, key.y}, 2.5, curve_colour);
    canvas.text({key.x + 24, key.y}, "simulated", {});
    dot(canvas, {key.x, key.y + 28});
    canvas.text({key.x + 24, key.y + 28}, "mapped", {});
}

}  // namespace

std::string charts_png(const std::string& title, std::span<const Chart> charts) {
    Canvas canvas(panel_width * static_cast<int>(charts.size()), sheet_height);
    canvas.text({90, 36}, title, {.size = 26});
    int left = 90;
    for (const Chart& chart : charts) {
        draw_chart(canvas, {left, 72, panel_width - 120, sheet_height - 150}, chart);
        left += panel_width;
    }
    return canvas.png();
}

}  // namespace scoria
