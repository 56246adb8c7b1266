#pragma once

#include <array>

#include "render/views.hpp"

namespace scoria {

enum class ForgeView { final, density, temperature, fuel, age, velocity, obstacles, transmittance };

inline constexpr std::array<std::string_view, 8> forge_view_names = {
    "final", "density", "temperature", "fuel", "age", "velocity", "obstacles", "transmittance"};

/// Throws InputError for an unknown name.
ForgeView forge_view_named(std::string_view name);

/// The view's scale, which is fixed. Nothing for the final view and the obstacles.
std::optional<Legend> legend_of(ForgeView view);

}  // namespace scoria
