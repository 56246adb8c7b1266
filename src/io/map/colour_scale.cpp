#include "io/map/colour_scale.hpp"

#include <fmt/format.h>

#include <array>

#include "io/map/map_view.hpp"

namespace scoria {
namespace {

// Lightness rises steadily along it, so it still reads in grey and to the colour-blind.
Colour heat_colour(double share) {
    constexpr std::array<Colour, 7> stops = {
        Colour::hex(0x231040), Colour::hex(0x5c1769), Colour::hex(0x9c2a62), Colour::hex(0xd54742),
        Colour::hex(0xf57d16), Colour::hex(0xfcc02b), Colour::hex(0xfdf8b0)};
    const double place = std::clamp(share, 0.0, 1.0) * (stops.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    return stops.at(below).towards(stops.at(below + 1),
                                   static_cast<float>(place - static_cast<double>(below)));
}

}  // namespace

Colour ColourScale::colour_of(double value) const {
    const double share = (value - bottom) / (top - bottom);
    return heat_colour(reversed ? 1 - share : share);
}

ColourScale scale_for(const Raster& values, const std::string& label, double bottom) {
    std::vector<float> shown;
    std::ranges::copy_if(values.values, std::back_inserter(shown),
                         [bottom](float value) { return value > bottom; });
    if (shown.empty()) return {label, bottom};
    std::sort(shown.begin(), shown.end());
    const double most = shown[shown.size() * 97 / 100];
    const double step = round_step(most / 7);
    const double top = step * std::ceil(most / step);
    return {label, bottom, top, step, shown.back() > top};
}

int draw_colour_bar(Canvas& canvas, Point corner, const ColourScale& scale) {
    const Box bar{static_cast<int>(corner.x) + 1, static_cast<int>(corner.y) + 46, 28, 280};
    canvas.text({corner.x, corner.y + 10}, scale.label, {.size = 22});
    for (int y = 0; y < bar.height; ++y)
        canvas.fill({bar.left, bar.top + y, bar.width, 1},
                    scale.colour_of(std::lerp(scale.top, scale.bottom, (y + 0.5) / bar.height)));
    canvas.frame(bar, ink, 1);
    const int ticks = static_cast<int>(std::lround(scale.top / scale.step));
    for (int i = 0; i <= ticks; ++i) {
        const double value = std::max(i * scale.step, scale.bottom);
        const int y =
            bar.bottom() - static_cast<int>(bar.height * (value - scale.bottom) / (scale.top - scale.bottom));
        if (i > 0 && bar.bottom() - y < 18) continue;
        canvas.fill({bar.right(), y - 1, 7, 1}, ink);
        canvas.text({bar.right() + 13.0, 1.0 * y},
                    fmt::format("{:g}{}", value, i == ticks && scale.exceeded ? " or more" : ""), {});
    }
    return bar.bottom() + 10 - static_cast<int>(corner.y);
}

}  // namespace scoria
