#include "viewer/result_drapes.hpp"

#include <fmt/format.h>

#include "io/map/hazard_maps.hpp"

namespace scoria::viewer {
namespace {

constexpr int bands_of_a_scale = 64;

std::array<float, 3> channels_of(Colour colour) {
    return {colour.red, colour.green, colour.blue};
}

std::shared_ptr<const Drape> chance_drape(Raster chances) {
    constexpr double classes = chance_classes.size();
    Legend legend{"Chance of lava (%)"};
    for (std::size_t i = chance_classes.size(); i-- > 0;) {
        legend.ticks.push_back({static_cast<double>(legend.bands.size()) / classes,
                                fmt::format("{:g}", 100 * chance_classes.at(i))});
        legend.bands.push_back(channels_of(chance_colours.at(i)));
    }
    legend.ticks.push_back({1, "100"});
    for (float& chance : chances.values) chance *= 100;
    const Raster shown = only_over(std::move(chances), 0);
    return std::make_shared<const Drape>(drape_of(shown, std::move(legend), [](double percent) {
        return 1 - (static_cast<double>(chance_class_of(percent / 100)) + 0.5) / classes;
    }));
}

std::shared_ptr<const Drape> scaled_drape(const ScaledRaster& map, std::string_view which) {
    const ColourScale& scale = map.scale;
    const auto along = [&scale](double value) { return (value - scale.bottom) / (scale.top - scale.bottom); };
    Legend legend{scale.label + std::string(which)};
    for (int i = 0; i < bands_of_a_scale; ++i)
        legend.bands.push_back(
            channels_of(scale.colour_of(std::lerp(scale.bottom, scale.top, (i + 0.5) / bands_of_a_scale))));
    for (int i = 0; i <= std::lround(scale.top / scale.step); ++i) {
        const double value = std::max(i * scale.step, scale.bottom);
        if (i == 0 || value > scale.bottom)
            legend.ticks.push_back({along(value), fmt::format("{:g}", value)});
    }
    if (scale.exceeded) legend.ticks.back().label += "+";
    return std::make_shared<const Drape>(drape_of(map.values, std::move(legend), along));
}

}  // namespace

std::vector<std::shared_ptr<const Drape>> drapes_of(const ResultRasters& results) {
    static_assert(percentiles == std::array{10, 50, 90});
    if (!results.is_an_ensemble)
        return {scaled_drape(scaled_arrivals(results.arrival[0]), ""),
                scaled_drape(scaled_depths(results.thickness[0]), "")};
    return {chance_drape(results.probability),
            scaled_drape(scaled_arrivals(results.arrival[0]), ", early: 1 member in 10"),
            scaled_drape(scaled_arrivals(results.arrival[1]), ", median"),
            scaled_drape(scaled_depths(results.thickness[2]), ", deep: 1 member in 10")};
}

}  // namespace scoria::viewer
