// The cost of each SIMD pass by itself, on a wet grid that fits in cache and on one that does not.
// `scoria bench` times whole runs.

#include <benchmark/benchmark.h>

#include "checks/lava_scenes.hpp"
#include "systems/lava/lava_system.hpp"

namespace scoria {
namespace {

template <class Pass>
void time_pass(benchmark::State& state, const Pass& pass) {
    const int side = static_cast<int>(state.range(0));
    const Grid grid{side, side, 10};
    const Backend backend{nullptr, 1};
    const LavaSettings settings = lava_preset("fournaise");
    World world(scenes::rough_slope(grid, 0.2, 1, 1), {}, backend);
    LavaSystem lava(world, settings, 1, backend);
    lava.place(Raster(grid, 2));
    while (world.clock.time < 1) lava.run(lava.plan(600));

    LavaConstants constants = make_lava_constants(settings);
    constants.cell_size = 10;
    constants.step = constants.macro_step = 1e-6F;  // so short that repeating a pass leaves the flow as it is
    const std::vector<TileIndex> tiles(world.pool.tiles().begin(), world.pool.tiles().end());
    const std::unique_ptr<LavaPasses> passes = make_simd_lava_passes(world.pool, backend);
    passes->set_active_tiles(world.pool.neighbourhoods(tiles));
    passes->set_constants(constants);
    while (state.KeepRunning()) pass(*passes);
    state.SetItemsProcessed(state.iterations() * side * side);
}

void lava_pass(benchmark::State& state, LavaPass pass) {
    time_pass(state, [pass](LavaPasses& passes) { passes.run(pass); });
}

void lava_cool(benchmark::State& state) {
    time_pass(state, [](LavaPasses& passes) { passes.cool(); });
}

BENCHMARK_CAPTURE(lava_pass, tilt, LavaPass::tilt)->Arg(64)->Arg(512);
BENCHMARK_CAPTURE(lava_pass, drive, LavaPass::drive)->Arg(64)->Arg(512);
BENCHMARK_CAPTURE(lava_pass, flux, LavaPass::flux)->Arg(64)->Arg(512);
BENCHMARK_CAPTURE(lava_pass, transport, LavaPass::transport)->Arg(64)->Arg(512);
BENCHMARK(lava_cool)->Arg(64)->Arg(512);

}  // namespace
}  // namespace scoria
