#include "run/report/plot.hpp"

#include <fmt/format.h>

#include "io/map/map_view.hpp"
#include "run/report/page.hpp"

namespace scoria {
namespace {

constexpr Box plot_box{62, 12, 262, 190};

// From one round tick to another.
struct PlotAxis {
    PlotAxis(const std::vector<Point>& points, double Point::*part, bool from_zero) {
        const double least = from_zero || points.empty() ? 0 : std::ranges::min(points, {}, part).*part;
        const double most = points.empty() ? 1 : std::ranges::max(points, {}, part).*part;
        step = round_step(most > least ? (most - least) / (std::abs(most) > 1e4 ? 3 : 5) : 1);
        first = step * std::floor(least / step);
        ticks = std::max(static_cast<int>(std::ceil((most - first) / step - 1e-9)), 1);
    }

    [[nodiscard]] double share(double value) const { return (value - first) / (step * ticks); }

    double step;
    double first;
    int ticks;
};

}  // namespace

std::string plot_svg(const Plot& plot) {
    const PlotAxis across(plot.points, &Point::x, plot.joined);
    const PlotAxis up(plot.points, &Point::y, true);
    std::string svg = fmt::format(
        R"(<svg viewBox="0 0 350 250" role="img" aria-label="{} against {}" text-anchor="middle">)",
        html_text(plot.y_label), html_text(plot.x_label));
    for (int i = 0; i <= across.ticks; ++i) {
        svg += fmt::format(R"(<path d="M{0} {1}v{2}" stroke="#dde1e6"/><text x="{0}" y="{3}">{4:.7g}</text>)",
                           plot_box.left + plot_box.width * i / across.ticks, plot_box.top, plot_box.height,
                           plot_box.bottom() + 17, across.first + i * across.step);
    }
    for (int i = 0; i <= up.ticks; ++i) {
        svg += fmt::format(
            R"(<path d="M{0} {1}h{2}" stroke="#dde1e6"/><text x="{0}" y="{1}" dx="-6" dy="4" text-anchor="end">{3:g}</text>)",
            plot_box.left, plot_box.bottom() - plot_box.height * i / up.ticks, plot_box.width,
            up.first + i * up.step);
    }
    std::string path;
    Point pen{-1, -1};
    for (const Point point : plot.points) {
        const Point at{plot_box.left + plot_box.width * across.share(point.x),
                       plot_box.bottom() - plot_box.height * up.share(point.y)};
        if (distance(at, pen) < 0.5) continue;
        path += fmt::format("{}{:.1f} {:.1f}h0", plot.joined && !path.empty() ? 'L' : 'M', at.x, at.y);
        pen = at;
    }
    return svg +
           fmt::format(
               R"svg(<path d="{}" fill="none" stroke="#d9480f" stroke-width="{}" stroke-linecap="round" stroke-linejoin="round"/>)svg"
               R"svg(<text x="193" y="242">{}</text><text transform="translate(13 107) rotate(-90)">{}</text></svg>)svg",
               path, plot.joined ? 2 : 5, html_text(plot.x_label), html_text(plot.y_label));
}

}  // namespace scoria
