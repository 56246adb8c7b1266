#pragma once

#include <cmath>
#include <numbers>

#include "core/random.hpp"

namespace scoria {

/// The share of a standard normal distribution that lies under `deviations`.
inline double normal_share(double deviations) {
    return std::erfc(-deviations / std::numbers::sqrt2) / 2;
}

/// Its inverse, by bisection.
inline double normal_quantile(double share) {
    double deviations = 0;
    for (int i = 2; i > -50; --i) deviations += std::ldexp(normal_share(deviations) < share ? 1.0 : -1.0, i);
    return deviations;
}

/// A standard normal number that depends only on its arguments (Box and Muller 1958).
inline double random_normal(std::uint64_t seed, std::int64_t first, std::int64_t second) {
    return std::sqrt(-2 * std::log(1 - random_unit(seed, first, second))) *
           std::cos(2 * std::numbers::pi * random_unit(~seed, first, second));
}

}  // namespace scoria
