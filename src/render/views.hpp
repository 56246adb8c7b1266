#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "scenario/view.hpp"
#include "world/world.hpp"

namespace scoria {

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
    std::vector<std::array<float, 3>> bands{};  // of equal width, in place of a palette

    /// sRGB from 0 to 1.
    [[nodiscard]] std::array<float, 3> colour(double along) const;
    /// The same in linear light, and opaque.
    [[nodiscard]] std::array<float, 4> texel(double along) const;
};

Legend infrared_legend();

/// The scale of a view, fitted to the world's values. Nothing for the final view and the map.
std::optional<Legend> legend_of(const View& view, const World& world);

/// Both palettes as the RGBA texels of shaders/palette.glsl.
std::vector<float> palette_texels();
inline constexpr int palette_entries = 256;

}  // namespace scoria
