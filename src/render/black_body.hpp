#pragma once

#include <glm/vec3.hpp>
#include <vector>

namespace scoria {

/// Planck's law through the CIE 1931 observer. Y is luminance in cd/m².
glm::dvec3 black_body_xyz(double temperature);

/// Its linear sRGB for each unit of luminance. Lava is redder than sRGB reaches, so the colour is moved
/// towards white until it fits.
glm::dvec3 black_body_colour(double temperature);

/// The RGBA texels of shaders/black_body.glsl: a row of colour and log2 luminance by temperature, then one of
/// colour and temperature by log2 luminance.
std::vector<float> black_body_table();
inline constexpr int black_body_entries = 256;

}  // namespace scoria
