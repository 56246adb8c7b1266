#pragma once

#include <cstdint>

namespace scoria {

/// Smooth gradient noise with features one unit apart, about zero and within ±1.
double gradient_noise(std::uint64_t seed, double x, double y);

/// Octaves of it, each half as wide and `gain` times as high as the one before.
double fractal_noise(std::uint64_t seed, double x, double y, int octaves, double gain = 0.5);

}  // namespace scoria
