#pragma once

#include "systems/lava/lava_passes.hpp"

namespace scoria {

// One kernel over some tiles, on this thread and in the processor's best instruction set.
void run_simd_lava_pass(const TileJob<LavaConstants>& job, bool one_lane, LavaPass pass);
void run_simd_lava_cool(const TileJob<LavaConstants>& job, bool one_lane, TileReport* reports);

}  // namespace scoria
