#pragma once

#include <cstdint>

#include "systems/lava/lava_constants.hpp"
#include "world/state.hpp"
#include "world/world.hpp"

namespace scoria {

/// Decides when and where channels and tubes block, and sets the lava that a blockage leaves unfed.
///
/// Blockages are a Poisson process whose hazard the kernels find in each cell. The `n`th comes when the
/// hazard summed over the map and over time reaches the `n`th draw from the seed, at a place drawn by its
/// rank down the flow. So one seed gives much the same blockages on any cells and with any step.
class Blockages {
public:
    /// After a macro step, in which so many were to be expected.
    void follow(World& world, const LavaConstants& constants, double expected);

    [[nodiscard]] std::int64_t count() const { return count_; }
    /// How many were to be expected since the last.
    [[nodiscard]] double exposure() const { return exposure_; }

    void save(const World& world, State& state) const;
    void restore(const World& world, const State& state);

private:
    std::int64_t count_ = 0;
    double exposure_ = 0;
};

}  // namespace scoria
