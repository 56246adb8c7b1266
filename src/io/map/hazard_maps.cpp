#include "io/map/hazard_maps.hpp"

#include <fmt/format.h>

#include <array>

#include "core/units.hpp"
#include "io/map/footprint.hpp"

namespace scoria {
namespace {

// The cells that are not no-data are covered.
std::string draped(MapContent sheet, const Raster& values, const std::function<Colour(double)>& colour_of) {
    Raster shown = values;
    for (float& value : shown.values) value = std::isnan(value) ? 0 : 1;
    add_extremes(shown, sheet.subject);
    sheet.cover = [&](Point place) {
        const double value = interpolate(values, place);
        return std::isnan(value) ? Cover{} : Cover{colour_of(value), 1};
    };
    return draw_map_sheet(sheet);
}

std::string scaled_map(MapContent sheet, const ScaledRaster& map) {
    const ColourScale& scale = map.scale;
    sheet.key = [&scale](Canvas& canvas, Point corner) { return draw_colour_bar(canvas, corner, scale); };
    return draped(std::move(sheet), map.values, [&scale](double value) { return scale.colour_of(value); });
}

// Returns the height that the key took.
int draw_classes(Canvas& canvas, Point corner, const char* title, std::span<const Colour> colours,
                 const std::function<std::string(std::size_t)>& text_of) {
    canvas.text({corner.x, corner.y + 10}, title, {.size = 22});
    Box swatch{static_cast<int>(corner.x) + 1, static_cast<int>(corner.y) + 42, 28, 24};
    for (std::size_t i = 0; i < colours.size(); ++i, swatch.top += 34) {
        canvas.fill(swatch, colours[i]);
        canvas.frame(swatch, ink, 1);
        canvas.text({corner.x + 42, swatch.top + 12.0}, text_of(i), {});
    }
    return swatch.top - static_cast<int>(corner.y);
}

}  // namespace

Raster only_over(Raster raster, float least) {
    for (float& value : raster.values) value = value > least ? value : no_data;
    return raster;
}

std::size_t chance_class_of(double chance) {
    return std::ranges::count_if(chance_classes, [chance](double least) { return chance < least - 1e-6; });
}

std::string chance_class_text(std::size_t index) {
    const double most = index == 0 ? 100 : 100 * chance_classes.at(index - 1);
    const double least = 100 * chance_classes.at(index);
    return least > 0 ? fmt::format("{:g}–{:g}", least, most) : fmt::format("< {:g}", most);
}

std::string probability_map(MapContent sheet, const Raster& probability) {
    sheet.key = [](Canvas& canvas, Point corner) {
        return draw_classes(canvas, corner, "Chance of lava", chance_colours,
                            [](std::size_t i) { return chance_class_text(i) + "%"; });
    };
    return draped(std::move(sheet), only_over(probability, 0),
                  [](double chance) { return chance_colours.at(chance_class_of(chance)); });
}

std::string change_map(MapContent sheet, Raster change, const Raster& chance) {
    static constexpr std::array texts = {"over 50 more", "25–50 more", "10–25 more",  "about the same",
                                         "10–25 less",   "25–50 less", "over 50 less"};
    for (std::size_t i = 0; i < change.values.size(); ++i) {
        if (change.values[i] == 0 && chance.values[i] == 0) change.values[i] = no_data;
    }
    sheet.key = [](Canvas& canvas, Point corner) {
        return draw_classes(canvas, corner, "Percentage points", change_colours,
                            [](std::size_t i) { return texts.at(i); });
    };
    return draped(std::move(sheet), change, [](double value) {
        return change_colours.at(
            std::ranges::count_if(change_classes, [value](double limit) { return value < limit; }));
    });
}

std::pair<const char*, double> unit_for_arrivals(const Raster& arrival) {
    double last = 0;
    for (const float time : arrival.values) last = std::fmax(last, time);
    return last > 3 * seconds_per_day ? std::pair("days", seconds_per_day)
           : last > 7200              ? std::pair("hours", 3600.0)
                                      : std::pair("minutes", 60.0);
}

ScaledRaster scaled_arrivals(Raster arrival) {
    const auto [unit, seconds] = unit_for_arrivals(arrival);
    for (float& time : arrival.values) time /= single(seconds);
    ColourScale scale = scale_for(only_over(arrival, 1e-6F), fmt::format("Arrival ({})", unit), 0);
    scale.reversed = true;
    return {std::move(arrival), scale};
}

ScaledRaster scaled_depths(Raster thickness) {
    thickness = only_over(std::move(thickness), footprint_thickness);
    const ColourScale scale = scale_for(thickness, "Lava thickness (m)", footprint_thickness);
    return {std::move(thickness), scale};
}

std::string arrival_map(MapContent sheet, Raster arrival) {
    return scaled_map(std::move(sheet), scaled_arrivals(std::move(arrival)));
}

std::string depth_map(MapContent sheet, Raster thickness) {
    return scaled_map(std::move(sheet), scaled_depths(std::move(thickness)));
}

}  // namespace scoria
