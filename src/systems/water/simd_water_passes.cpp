// Highway compiles this file once for each instruction set, and picks one when the program runs.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "systems/water/simd_water_passes.cpp"

// clang-format off
#include "compute/shared_source.hpp"
#include "systems/water/water_passes.hpp"

#include <hwy/foreach_target.h>
#include <hwy/highway.h>
#include <hwy/contrib/math/math-inl.h>
// clang-format on

#undef SHARED
#define SHARED HWY_INLINE

HWY_BEFORE_NAMESPACE();
namespace scoria::HWY_NAMESPACE {
namespace water_lanes {
namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<float, tile_side>;
// clang-format off
#include "compute/lanes.inl"
#include "world/tile_access.inl"
#include "world/tile_loops.inl"
#include "systems/water/water_kernels.glsl"
// clang-format on
}  // namespace water_lanes

void run_water_pass(const TileJob<WaterConstants>& job, WaterPass pass, WaterFigures* reports) {
    using namespace water_lanes;
    if (pass == WaterPass::survey) run_kernel<water_survey>(job);
    if (pass == WaterPass::flux) run_kernel<water_flux>(job);
    if (pass == WaterPass::transport) run_kernel<water_transport>(job);
    if (pass == WaterPass::banks) run_kernel<water_banks>(job);
    if (pass == WaterPass::bed) run_reporting<water_bed, water_maxima>(job, reports);
    if (pass == WaterPass::learn) run_reporting<water_learn, water_maxima>(job, reports);
    if (pass == WaterPass::tell) run_reporting<water_tell, water_maxima>(job, reports);
}

}  // namespace scoria::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace scoria {

HWY_EXPORT(run_water_pass);

std::unique_ptr<WaterPasses> make_simd_water_passes(World& world, const Backend& backend) {
    return std::make_unique<SimdTilePasses<WaterPass::bed, WaterConstants, WaterFigures>>(
        [&world] {
            GroupAddresses addresses = world.pool.host_addresses();
            const GroupAddresses of_rivers = world.rivers->host_addresses();
            for (const LayerGroup group : {LayerGroup::water, LayerGroup::water_work})
                addresses.at(static_cast<std::size_t>(group)) = of_rivers.at(static_cast<std::size_t>(group));
            return addresses;
        },
        backend.threads,
        [](const TileJob<WaterConstants>& job, WaterPass pass, WaterFigures* reports) {
            HWY_DYNAMIC_DISPATCH(run_water_pass)(job, pass, reports);
        });
}

}  // namespace scoria
#endif
