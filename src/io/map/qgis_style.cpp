#include "io/map/qgis_style.hpp"

#include <fmt/format.h>

#include "core/units.hpp"
#include "io/map/colour_scale.hpp"
#include "io/map/hazard_maps.hpp"
#include "io/map/map_view.hpp"

namespace scoria {
namespace {

// It has the values over the class before, up to its own `most`.
struct StyleClass {
    double most;
    std::optional<Colour> colour;  // none is clear
    std::string label;
};
using StyleClasses = std::vector<StyleClass>;

std::string style_document(std::string_view body) {
    return fmt::format(
        "<!DOCTYPE qgis>\n<!-- Written by Scoria. A style that you save in its place is kept. -->\n"
        "<qgis version=\"3.22.0\" styleCategories=\"Symbology\">\n{}</qgis>\n",
        body);
}

std::string classed_style(const StyleClasses& classes) {
    std::string items;
    for (const auto& [most, colour, label] : classes)
        items += fmt::format("<item value=\"{:.9g}\" color=\"{}\" alpha=\"{}\" label=\"{}\"/>\n", most,
                             colour.value_or(Colour()).css(), colour ? 255 : 0, label);
    return style_document(fmt::format(
        R"(<pipe><rasterrenderer type="singlebandpseudocolor" band="1" opacity="0.9" classificationMin="{:.9g}" classificationMax="{:.9g}">
<rastershader><colorrampshader colorRampType="DISCRETE" classificationMode="2">
{}</colorrampshader></rastershader></rasterrenderer></pipe>
)",
        classes.front().most, classes.at(classes.size() - 2).most, items));
}

// From `least`, under which it is clear, in the scale's steps. The raster's values are `factor` times those.
StyleClasses stepped_classes(const ColourScale& scale, double least, double factor, std::string_view unit) {
    StyleClasses classes = {{least, std::nullopt, "none"}};
    const int last = static_cast<int>(std::lround(scale.top / scale.step));
    const int first = static_cast<int>(scale.bottom / scale.step + 1e-6);
    for (int i = first; i < last; ++i) {
        const double from = std::max(i * scale.step, scale.bottom);
        const double share = (i - first + 0.5) / (last - first);
        classes.push_back({(i + 1) * scale.step * factor,
                           scale.colour_of(std::lerp(scale.bottom, scale.top, share)),
                           fmt::format("{:g}–{:g} {}", from, (i + 1) * scale.step, unit)});
    }
    classes.push_back({infinity, scale.colour_of(scale.top), fmt::format("over {:g} {}", scale.top, unit)});
    return classes;
}

StyleClasses arrival_classes(Raster arrival) {
    const auto [unit, seconds] = unit_for_arrivals(arrival);
    for (float& time : arrival.values) time /= single(seconds);
    ColourScale scale = scale_for(arrival, "", 0);
    scale.reversed = true;
    return stepped_classes(scale, -1, seconds, unit);
}

StyleClasses temperature_classes(const Raster& temperature) {
    double coolest = infinity;
    double hottest = -infinity;
    for (const float value : temperature.values) {
        coolest = std::fmin(coolest, value);
        hottest = std::fmax(hottest, value);
    }
    if (!(hottest > 0)) return stepped_classes({"", 1000, 1200, 50}, -zero_celsius, 1, "°C");
    const double step = round_step(std::max(hottest - coolest, 5.0) / 7);
    return stepped_classes(
        {"", step * std::floor(coolest / step), step * (std::floor(hottest / step) + 1), step}, -zero_celsius,
        1, "°C");
}

StyleClasses chance_style_classes() {
    StyleClasses classes = {{0, std::nullopt, "none"}};
    for (std::size_t i = chance_classes.size(); i-- > 0;)
        classes.push_back({i == 0 ? infinity : chance_classes.at(i - 1) - 1e-6, chance_colours.at(i),
                           i + 1 == chance_classes.size()
                               ? fmt::format("under {:g}%", 100 * chance_classes.at(i - 1))
                               : chance_class_text(i) + "%"});
    return classes;
}

// Blue under zero, red over it and clear near it, unless `reversed`. `factor` is the value of a full change.
StyleClasses signed_classes(double factor, bool reversed, const std::function<std::string(double)>& text_of) {
    StyleClasses classes;
    const std::size_t middle = change_classes.size() / 2;
    for (std::size_t i = change_colours.size(); i-- > 0;) {
        const double most = i == 0 ? infinity : factor * change_classes.at(i - 1);
        const Colour colour = change_colours.at(reversed ? change_classes.size() - i : i);
        classes.push_back(
            {most, i == middle ? std::nullopt : std::optional(colour),
             i == 0 ? "over " + text_of(factor * change_classes[0]) : "up to " + text_of(most)});
    }
    return classes;
}

double typical_size(Raster raster) {
    for (float& value : raster.values) value = std::abs(value);
    return scale_for(raster, "", 0).top;
}

// Neighbours in number get colours that are far apart.
StyleClasses numbered_classes(const Raster& numbers) {
    constexpr std::array<unsigned, 8> colours = {0x8dd3c7, 0xffffb3, 0xbebada, 0xfb8072,
                                                 0x80b1d3, 0xfdb462, 0xb3de69, 0xfccde5};
    float last = 1;
    for (const float number : numbers.values) last = std::fmax(last, number);
    StyleClasses classes = {{0, std::nullopt, "none"}};
    for (int i = 1; i <= static_cast<int>(last); ++i)
        classes.push_back({1.0 * i, Colour::hex(colours.at(i % colours.size())), std::to_string(i)});
    return classes;
}

StyleClasses classes_of(std::string_view name, const Raster& raster, const std::string& unit) {
    if (name == "probability" || name == "inundation") return chance_style_classes();
    if (name.starts_with("arrival_time")) return arrival_classes(raster);
    if (name == "temperature") return temperature_classes(raster);
    if (name == "catchments") return numbered_classes(raster);
    if (name == "change")
        return signed_classes(1, false,
                              [](double share) { return fmt::format("{:+g} points", 100 * share); });
    if (name == "delay")
        return signed_classes(typical_size(raster), true, [](double time) {
            return format_duration(std::abs(time)) + (time < 0 ? " sooner" : " later");
        });
    if (name == "erosion")
        return signed_classes(typical_size(raster), false,
                              [](double depth) { return fmt::format("{:+g} m", depth); });
    const double least = name.starts_with("thickness") ? footprint_thickness : 0;
    StyleClasses classes = stepped_classes(scale_for(raster, "", least), least, 1, unit);
    for (std::size_t i = 1; name == "water_depth" && i < classes.size(); ++i)
        classes[i].colour = Colour::hex(0xa6d2ee).towards(
            Colour::hex(0x0b3c73), static_cast<float>(i) / static_cast<float>(classes.size()));
    return classes;
}

std::string line_symbol(std::string_view type, std::string_view colour, std::string_view width) {
    return fmt::format(
        R"(<renderer-v2 type="singleSymbol"><symbols><symbol name="0" type="{}"><layer class="SimpleLine">
<Option type="Map"><Option name="line_color" type="QString" value="{}"/></Option>
<data_defined_properties><Option type="Map"><Option name="properties" type="Map"><Option name="outlineWidth" type="Map">
<Option name="active" type="bool" value="true"/><Option name="type" type="int" value="3"/>
<Option name="expression" type="QString" value="{}"/>
</Option></Option></Option></data_defined_properties>
</layer></symbol></symbols></renderer-v2>
)",
        type, colour, width);
}

}  // namespace

std::string raster_style(std::string_view name, const Raster& raster, const RasterLabel& label) {
    if (name != "terrain") return classed_style(classes_of(name, raster, label.unit));
    return style_document(
        R"(<pipe><rasterrenderer type="hillshade" band="1" azimuth="315" angle="45" zfactor="1"/>)"
        R"(<rasterresampler zoomedInResampler="bilinear" zoomedOutResampler="bilinear"/></pipe>)"
        "\n");
}

std::string outline_style() {
    return style_document(line_symbol("fill", "150,18,43,255", "0.5"));
}

std::string paths_style() {
    return style_document(line_symbol("line", "20,90,190,255", "if(from_vent, 0.9, 0.2)"));
}

}  // namespace scoria
