#include "render/fire/forge_views.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"

namespace scoria {

ForgeView forge_view_named(std::string_view name) {
    const auto found = std::ranges::find(forge_view_names, lower_case(name));
    if (found == forge_view_names.end()) {
        throw InputError("the forge has no view \"{}\"; choose one of {}", name,
                         joined(std::vector<std::string>(forge_view_names.begin(), forge_view_names.end())));
    }
    return static_cast<ForgeView>(found - forge_view_names.begin());
}

std::optional<Legend> legend_of(ForgeView view) {
    constexpr std::array<std::pair<const char*, double>, forge_view_names.size()> scales = {
        {{"", 0},
         {"Densest smoke", 1},
         {"Hottest gas (°C)", 1400},
         {"Richest fuel", 4},
         {"Age of the smoke (s)", 1.6},
         {"Fastest gas (m/s)", 8},
         {"", 0},
         {"Transmittance", 1}}};
    const auto& [title, most] = scales.at(static_cast<std::size_t>(view));
    if (most == 0) return std::nullopt;
    Legend legend{title, false, 0, most};
    for (int i = 0; i <= 4; ++i) legend.ticks.push_back({i / 4.0, fmt::format("{:g}", most * i / 4)});
    return legend;
}

}  // namespace scoria
