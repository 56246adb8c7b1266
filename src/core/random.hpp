#pragma once

#include <cstdint>

namespace scoria {

/// The SplitMix64 finaliser (Steele, Lea and Flood 2014): a bijection that scatters its input.
constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits += 0x9e3779b97f4a7c15ULL;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9ULL;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebULL;
    return bits ^ (bits >> 31U);
}

/// A number in [0, 1) that depends only on its arguments, so the order of drawing never matters.
constexpr double random_unit(std::uint64_t seed, std::int64_t first, std::int64_t second = 0) {
    const std::uint64_t bits = scramble(scramble(scramble(seed) + static_cast<std::uint64_t>(first)) +
                                        static_cast<std::uint64_t>(second));
    return static_cast<double>(bits >> 11U) * 0x1.0p-53;
}

}  // namespace scoria
