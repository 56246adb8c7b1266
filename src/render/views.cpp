#include "render/views.hpp"

#include <algorithm>
#include <cmath>
#include <glm/gtc/color_space.hpp>

#include "core/text.hpp"
#include "core/units.hpp"
#include "world/layer_rasters.hpp"

namespace scoria {
namespace {

constexpr double infrared_knee = 40;  // K; as in shaders/develop.frag

// The black, purple, orange and white that thermal cameras use, and matplotlib's viridis.
constexpr std::array infrared_stops = {0x02010aU, 0x1d0b5aU, 0x68109aU, 0xb21a8cU, 0xde4a3eU,
                                       0xf5840aU, 0xfdc010U, 0xfeea70U, 0xffffffU};
constexpr std::array layer_stops = {0x440154U, 0x472d7bU, 0x3b528bU, 0x2c728eU, 0x21918cU,
                                    0x28ae80U, 0x5ec962U, 0xaddc30U, 0xfde725U};

// The view's values where it shows any.
std::vector<float> shown_values(const View& view, const World& world) {
    std::vector<float> values;
    if (view.kind == View::Kind::layer && view.layer == layer_bedrock) {
        const std::vector<float>& heights = world.terrain->values;
        for (std::size_t i = 0; i < heights.size(); i += heights.size() / 50000 + 1)
            values.push_back(heights[i]);
        std::erase_if(values, [](float height) { return std::isnan(height); });
        return values;
    }
    const TilePool* const pool = world.pool_with(view.layer);
    if (pool == nullptr) return values;
    if (view.of_rivers()) {
        std::ranges::copy_if(pool->read_all(view.layer), std::back_inserter(values),
                             [](float value) { return value != 0 && std::abs(value) < 1e6F; });
        return values;
    }
    const std::vector<float> liquid = tile_liquids(world);
    const std::vector<float> solid = world.pool.read_all(layer_solid);
    const std::vector<float> all =
        view.kind == View::Kind::speed ? tile_speeds(world) : world.pool.read_all(view.layer);
    if (layer_table.at(view.layer).group == LayerGroup::deposit) {
        std::ranges::copy_if(all, std::back_inserter(values),
                             [](float value) { return std::abs(value) > 0.01F; });
        return values;
    }
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (liquid[i] + (view.of_liquid() ? 0 : solid[i]) <= footprint_thickness) continue;
        values.push_back(view.kind == View::Kind::thickness ? liquid[i] + solid[i] : all[i]);
    }
    return values;
}

}  // namespace

std::array<float, 3> Legend::colour(double along) const {
    if (!bands.empty()) {
        const double count = static_cast<double>(bands.size());
        return bands[static_cast<std::size_t>(std::clamp(along * count, 0.0, count - 1))];
    }
    const std::array<unsigned, 9>& stops = infrared ? infrared_stops : layer_stops;
    const double place = std::clamp(along, 0.0, 1.0) * static_cast<double>(stops.size() - 1);
    const std::size_t before = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    const auto channel = [&](unsigned shift) {
        return static_cast<float>(std::lerp((stops.at(before) >> shift) & 255U,
                                            (stops.at(before + 1) >> shift) & 255U,
                                            place - static_cast<double>(before)) /
                                  255);
    };
    return {channel(16), channel(8), channel(0)};
}

std::array<float, 4> Legend::texel(double along) const {
    const auto [red, green, blue] = colour(along);
    const glm::vec3 linear = glm::convertSRGBToLinear(glm::vec3(red, green, blue));
    return {linear.r, linear.g, linear.b, 1};
}

Legend infrared_legend() {
    Legend legend{"Surface temperature (°C)", true, 0, 1200};
    for (const double celsius : {0, 20, 50, 100, 200, 400, 800, 1200}) {
        legend.ticks.push_back({std::log1p(celsius / infrared_knee) / std::log1p(legend.most / infrared_knee),
                                fmt::format("{}", celsius)});
    }
    return legend;
}

std::optional<Legend> legend_of(const View& view, const World& world) {
    if (view.kind == View::Kind::final || view.kind == View::Kind::map) return std::nullopt;
    if (view.kind == View::Kind::thermal) return infrared_legend();
    std::vector<float> values = shown_values(view, world);
    if (values.empty()) values = {0};
    std::sort(values.begin(), values.end());
    // Without the outermost half per cent, so that one cell does not set the scale.
    const double low = values[values.size() / 200] + view.offset;
    const double high = values[values.size() - 1 - values.size() / 200] + view.offset;
    const double rough = (high > low ? high - low : 1) / 5;
    const double decade = std::pow(10, std::floor(std::log10(rough)));
    const double step = decade * (rough > 5 * decade ? 10 : rough > 2 * decade ? 5 : 2);
    const double first = std::floor(low / step);
    const int steps = std::max(1, static_cast<int>(std::ceil(high / step) - first));

    Legend legend{view.unit.empty() ? view.title : fmt::format("{} ({})", view.title, view.unit), false,
                  first * step, (first + steps) * step};
    for (int i = 0; i <= steps; ++i)
        legend.ticks.push_back({1.0 * i / steps, fmt::format("{:g}", (first + i) * step)});
    return legend;
}

std::vector<float> palette_texels() {
    std::vector<float> texels;
    for (const bool infrared : {true, false}) {
        for (int i = 0; i < palette_entries; ++i) {
            const std::array<float, 4> texel = Legend{"", infrared}.texel(i / (palette_entries - 1.0));
            texels.insert(texels.end(), texel.begin(), texel.end());
        }
    }
    return texels;
}

}  // namespace scoria
