// Gathers a forecast's layers for Google Earth.

#include "hazard/briefing/handouts.hpp"
#include "io/map/hazard_maps.hpp"
#include "io/outline.hpp"
#include "io/vector_writer.hpp"

namespace scoria {
namespace {

constexpr int extent_count = 4;

std::string area_style(Colour colour) {
    return fmt::format("BRUSH(fc:{0}B0);PEN(c:{0}B0,w:1px)", colour.css());
}

std::string line_style(Colour colour) {
    return fmt::format("BRUSH(fc:#00000000);PEN(c:{}FF,w:2px)", colour.css());
}

template <class Test>
std::vector<FeaturePart> ground_where(const Grid& grid, const Test& test) {
    Raster mask(grid, 0);
    for (std::size_t cell = 0; cell < grid.size(); ++cell) mask.values[cell] = test(cell) ? 1 : 0;
    return footprint_parts(mask);
}

VectorLayer chance_layer(const Outlook& outlook, const Phrases& phrases, const Raster& mapped) {
    VectorLayer layer{phrases.chance_of_lava, {"least_probability"}};
    for (std::size_t i = 0; i < chance_classes.size(); ++i) {
        const auto is_in_class = [&](std::size_t cell) {
            const float chance = outlook.odds.probability[cell];
            return chance > 0 && chance_class_of(chance) == i && mapped.values[cell] == 0;
        };
        layer.rows.push_back({chance_class_text(i) + phrases.percent_sign,
                              ground_where(outlook.grid(), is_in_class),
                              {chance_classes.at(i)},
                              area_style(chance_colours.at(i))});
    }
    return layer;
}

VectorLayer extent_layer(const Outlook& outlook, const Phrases& phrases) {
    VectorLayer layer{phrases.extent, {"time_s"}};
    for (int i = 1; i <= extent_count; ++i) {
        const double time =
            std::lerp(outlook.known_until(), outlook.scenario().duration, 1.0 * i / extent_count);
        const auto is_reached = [&](std::size_t cell) {
            return outlook.odds.arrival[1][cell] <= single(time);
        };
        layer.rows.push_back({phrases.time(outlook.scenario(), time),
                              ground_where(outlook.grid(), is_reached),
                              {time},
                              line_style(paper)});
    }
    return layer;
}

VectorLayer risk_layer(const Outlook& outlook, const Phrases& phrases) {
    VectorLayer layer{phrases.at_risk,
                      {"probability", "earliest_arrival_s", "likely_arrival_s", "latest_arrival_s"}};
    for (const Exposure& one : exposures_of(outlook)) {
        if (!(one.chance > 0)) continue;
        const auto time = [&](float seconds) { return phrases.time(outlook.scenario(), seconds); };
        const auto& [chance, earliest, likely, latest] = phrases.columns;
        layer.rows.push_back(
            {one.target->name,
             one.target->parts,
             {one.chance, one.earliest, one.likely, one.latest},
             line_style(target_colour),
             fmt::format("{}: {}. {}: {}. {}: {}. {}: {}.", chance, phrases.percent(one.chance), earliest,
                         time(one.earliest), likely, time(one.likely), latest, time(one.latest))});
    }
    return layer;
}

}  // namespace

std::string forecast_kmz(const Outlook& outlook, const Phrases& phrases) {
    const Raster mapped = outlook.mapped();
    VectorLayer seen{phrases.mapped_lava, {"time_s"}};
    seen.rows.push_back({phrases.time(outlook.scenario(), outlook.known_until()),
                         footprint_parts(mapped),
                         {outlook.known_until()},
                         area_style(mapped_lava_colour)});
    VectorLayer vents{phrases.vent, {}};
    const Variant& median = outlook.family.median();
    for (std::size_t i = 0; i < median.setup.vents.size(); ++i) {
        const Vent& vent = median.setup.vents[i];
        if (median.scenario.vents[i].is_drawn()) continue;
        vents.rows.push_back(
            {vent.name.empty() ? phrases.vent : vent.name,
             {{vent.path.size() == 1 ? FeaturePart::Kind::point : FeaturePart::Kind::line, {vent.path}}},
             {}});
    }
    return kmz_of(std::array{chance_layer(outlook, phrases, mapped), extent_layer(outlook, phrases), seen,
                             risk_layer(outlook, phrases), vents},
                  outlook.grid(), fmt::format("{}: {}", phrases.heading, outlook.scenario().heading()));
}

}  // namespace scoria
