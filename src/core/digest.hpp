#pragma once

#include <fmt/format.h>

#include <bit>
#include <cmath>
#include <cstdint>
#include <string>

#include "core/random.hpp"

namespace scoria {

/// Tells one sequence of numbers from another. Checkpoints store these, so the recipe is part of their
/// format.
class Digest {
public:
    void add(double value) {
        state_ = scramble(state_ ^ (std::isnan(value) ? ~0ULL : std::bit_cast<std::uint64_t>(value + 0.0)));
    }
    [[nodiscard]] std::string text() const { return fmt::format("{:016x}", state_); }

private:
    std::uint64_t state_ = 0;
};

}  // namespace scoria
