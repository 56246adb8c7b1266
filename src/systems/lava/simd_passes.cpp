// Highway compiles this file once for each instruction set, and picks one when the program runs.

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "systems/lava/simd_passes.cpp"
// clang-format off
#include "compute/shared_source.hpp"
#include "systems/lava/simd_passes.hpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
#include <hwy/contrib/math/math-inl.h>
// clang-format on

#undef SHARED
#define SHARED HWY_INLINE

HWY_BEFORE_NAMESPACE();
namespace scoria::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

namespace all_lanes {
using Tag = hn::CappedTag<float, tile_side>;
#include "systems/lava/simd_loops.inl"
}  // namespace all_lanes

namespace one_lane {
using Tag = hn::CappedTag<float, 1>;
#include "systems/lava/simd_loops.inl"  // NOLINT(readability-duplicate-include): once for each width
}  // namespace one_lane

void run_lava_pass(const TileJob<LavaConstants>& job, bool narrow, LavaPass pass) {
    (narrow ? one_lane::run_pass : all_lanes::run_pass)(job, pass);
}

void run_lava_cool(const TileJob<LavaConstants>& job, bool narrow, TileReport* reports) {
    (narrow ? one_lane::run_cool : all_lanes::run_cool)(job, reports);
}

}  // namespace scoria::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace scoria {

HWY_EXPORT(run_lava_pass);
HWY_EXPORT(run_lava_cool);

void run_simd_lava_pass(const TileJob<LavaConstants>& job, bool one_lane, LavaPass pass) {
    HWY_DYNAMIC_DISPATCH(run_lava_pass)(job, one_lane, pass);
}

void run_simd_lava_cool(const TileJob<LavaConstants>& job, bool one_lane, TileReport* reports) {
    HWY_DYNAMIC_DISPATCH(run_lava_cool)(job, one_lane, reports);
}

}  // namespace scoria
#endif
