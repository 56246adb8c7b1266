// Highway compiles this file once for each instruction set, and picks one when the program runs.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "systems/ground/simd_ground_passes.cpp"

// clang-format off
#include "compute/shared_source.hpp"
#include "systems/ground/ground_passes.hpp"

#include <hwy/foreach_target.h>
#include <hwy/highway.h>
#include <hwy/contrib/math/math-inl.h>
// clang-format on

#undef SHARED
#define SHARED HWY_INLINE

HWY_BEFORE_NAMESPACE();
namespace scoria::HWY_NAMESPACE {
namespace ground_lanes {
namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<float, tile_side>;
// clang-format off
#include "compute/lanes.inl"
#include "world/tile_access.inl"
#include "world/tile_loops.inl"
#include "systems/ground/ground_kernels.glsl"
// clang-format on
}  // namespace ground_lanes

void run_ground_pass(const TileJob<GroundConstants>& job, GroundPass pass, GroundFigures* reports) {
    using namespace ground_lanes;
    if (pass == GroundPass::slide) run_kernel<ground_slide>(job);
    if (pass == GroundPass::creep) run_kernel<ground_creep>(job);
    if (pass == GroundPass::drag) run_kernel<ground_drag>(job);
    if (pass == GroundPass::heap) run_kernel<ground_heap>(job);
    if (pass == GroundPass::settle) run_reporting<ground_settle, ground_maxima>(job, reports);
    if (pass == GroundPass::tally) run_reporting<ground_tally, ground_maxima>(job, reports);
}

}  // namespace scoria::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace scoria {

HWY_EXPORT(run_ground_pass);

std::unique_ptr<GroundPasses> make_simd_ground_passes(TilePool& pool, const Backend& backend) {
    return std::make_unique<SimdTilePasses<GroundPass::settle, GroundConstants, GroundFigures>>(
        [&pool] { return pool.host_addresses(); }, backend.threads,
        [](const TileJob<GroundConstants>& job, GroundPass pass, GroundFigures* reports) {
            HWY_DYNAMIC_DISPATCH(run_ground_pass)(job, pass, reports);
        });
}

}  // namespace scoria
#endif
