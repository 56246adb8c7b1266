#pragma once

#include <limits>
#include <numbers>

namespace scoria {

inline constexpr double gravity = 9.81;         // m/s²
inline constexpr double zero_celsius = 273.15;  // K
inline constexpr double seconds_per_day = 86400.0;
inline constexpr double degree = std::numbers::pi / 180;
inline constexpr double seconds_per_year = 365.25 * seconds_per_day;
inline constexpr double century = 36525 * seconds_per_day;
inline constexpr double earth_radius = 6.36e6;      // m
inline constexpr double farthest_coordinate = 1e8;  // m from the origin of a map
inline constexpr double infinity = std::numeric_limits<double>::infinity();
inline constexpr double no_sea = -1e6;  // m; the sea level of a world without one
inline constexpr float no_data = std::numeric_limits<float>::quiet_NaN();

/// Lava thicker than this (m) counts towards area, run-out, arrival time, outlines and scores.
inline constexpr float footprint_thickness = 0.1F;

/// For the numbers that kernels take.
constexpr float single(double value) {
    return static_cast<float>(value);
}

}  // namespace scoria
