#pragma once

#include <vector>

/// The tiling RGBA textures that shaders/patterns.glsl describes. They are made on the CPU, so that every
/// driver gets the same ones, and ranks can be sorted.
namespace scoria {

inline constexpr int detail_side = 512;

std::vector<float> noise_texture();
std::vector<float> plates_texture();
std::vector<float> rubble_texture();

}  // namespace scoria
