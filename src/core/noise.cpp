#include "core/noise.hpp"

#include <cmath>

#include "core/random.hpp"

namespace scoria {

double gradient_noise(std::uint64_t seed, double x, double y) {
    const double west = std::floor(x);
    const double south = std::floor(y);
    const auto corner = [&](double corner_x, double corner_y) {
        const std::uint64_t column = static_cast<std::int64_t>(corner_x);
        const std::uint64_t row = static_cast<std::int64_t>(corner_y);
        const std::uint64_t bits = scramble(seed * 0x2545f4914f6cdd1dULL + (column << 32U) + row);
        const double slope_x = static_cast<double>(bits & 0xffffU) / 32767.5 - 1;
        const double slope_y = static_cast<double>(bits >> 48U) / 32767.5 - 1;
        return slope_x * (x - corner_x) + slope_y * (y - corner_y);
    };
    const auto blend = [](double from, double to, double t) {
        return from + (to - from) * t * t * t * (t * (6 * t - 15) + 10);
    };
    return blend(blend(corner(west, south), corner(west + 1, south), x - west),
                 blend(corner(west, south + 1), corner(west + 1, south + 1), x - west), y - south);
}

double fractal_noise(std::uint64_t seed, double x, double y, int octaves, double gain) {
    double sum = 0;
    double height = 1;
    for (int octave = 0; octave < octaves; ++octave) {
        // Each octave is turned by 37°, so that no direction stands out.
        const double turned_x = 0.8 * x - 0.6 * y;
        const double turned_y = 0.6 * x + 0.8 * y;
        sum += height * gradient_noise(scramble(seed) + octave, turned_x, turned_y);
        x = 2 * turned_x + 0.37;
        y = 2 * turned_y + 0.71;
        height *= gain;
    }
    return sum;
}

}  // namespace scoria
