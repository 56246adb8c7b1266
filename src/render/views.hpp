#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "world/world.hpp"

namespace scoria {

/// What a picture shows: the scene as a camera or an infrared camera sees it, or a quantity in false colour.
struct View {
    enum class Kind { final, thermal, thickness, speed, layer, map };

    std::string name = "final";
    Kind kind = Kind::final;
    Layer layer = layer_bedrock;
    std::string title{};
    std::string unit{};
    double offset = 0;  // added to the layer's values to give that unit

    [[nodiscard]] bool in_false_colour() const { return kind != Kind::final && kind != Kind::thermal; }

    /// Whether the quantity has a meaning only where there is liquid.
    [[nodiscard]] bool of_liquid() const;
    [[nodiscard]] bool of_rivers() const { return is_of_rivers(layer_table.at(layer).group); }
};

/// final, thermal, thickness, speed, temperature, map, and every layer of the world's state.
std::span<const View> all_views();

/// Throws InputError for an unknown name.
const View& view_named(std::string_view name);

/// A colour scale, and what to write beside it.
struct Legend {
    struct Tick {
        double along;  // from 0 to 1
        std::string label;
    };

    std::string title;
    bool infrared = false;
    double least = 0;  // in the view's unit
    double most = 1;
    std::vector<Tick> ticks{};

    /// sRGB from 0 to 1.
    [[nodiscard]] std::array<float, 3> colour(double along) const;
};

Legend infrared_legend();

/// The scale of a view, fitted to the world's values. Nothing for the final view and the map.
std::optional<Legend> legend_of(const View& view, const World& world);

/// Both palettes as the RGBA texels of shaders/palette.glsl.
std::vector<float> palette_texels();
inline constexpr int palette_entries = 256;

}  // namespace scoria
