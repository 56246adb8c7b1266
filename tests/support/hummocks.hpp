#pragma once

#include "systems/lava/checks/lava_scenes.hpp"

namespace scoria::test {

inline scoria::Setup poured_down_hummocks(double rate, double end, double length, std::uint64_t seed = 1) {
    return {scenes::rough_slope(scenes::grid_around_origin(10, 40, length, 150, 150), 0.15, 1, seed),
            {scenes::vent_at_origin(rate, end)},
            lava_preset("hawaii")};
}

}  // namespace scoria::test
