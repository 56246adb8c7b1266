#pragma once

#include <span>
#include <string>

#include "world/layers.hpp"

namespace scoria {

/// What a picture shows: the scene as a camera or an infrared camera sees it, or a quantity in false colour.
struct View {
    enum class Kind { final, thermal, thickness, speed, layer, map, drape };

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

}  // namespace scoria
