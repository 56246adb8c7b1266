// The cost of each SIMD pass by itself, on a wet grid that fits in cache and on one that does not.
// `scoria bench` times whole runs.

#include <benchmark/benchmark.h>

#include "simulation/systems.hpp"
#include "systems/lava/checks/lava_scenes.hpp"
#include "systems/lava/lava_system.hpp"
#include "world/passes/pass_runner.hpp"

namespace scoria {
namespace {

void lava_pass(benchmark::State& state, LavaPass pass) {
    const int side = static_cast<int>(state.range(0));
    const Grid grid{side, side, 10};
    const Backend backend{nullptr, 1};
    Simulation simulation({scenes::rough_slope(grid, 0.2, 1, 1), {}}, backend);
    edit_system<LavaSystem>(simulation).place(Raster(grid, 2));
    while (simulation.time() < 1) simulation.advance(infinity);

    const World& world = simulation.world();
    LavaConstants constants = system_of<LavaSystem>(simulation).constants();
    constants.step = constants.macro_step = 1e-6F;  // so short that repeating a pass leaves the flow as it is
    std::vector<Neighbourhood> tiles;
    for (const TileIndex tile : world.pool.tiles()) tiles.push_back(world.pool.neighbourhood(tile));
    PassRunner<report_size> passes(lava_passes, world, backend);
    passes.set_tiles(tiles);
    while (state.KeepRunning()) passes.run({pass, constants});
    state.SetItemsProcessed(state.iterations() * side * side);
}

BENCHMARK_CAPTURE(lava_pass, tilt, LavaPass::tilt)->Arg(64)->Arg(512);
BENCHMARK_CAPTURE(lava_pass, drive, LavaPass::drive)->Arg(64)->Arg(512);
BENCHMARK_CAPTURE(lava_pass, flux, LavaPass::flux)->Arg(64)->Arg(512);
BENCHMARK_CAPTURE(lava_pass, transport, LavaPass::transport)->Arg(64)->Arg(512);
BENCHMARK_CAPTURE(lava_pass, cool, LavaPass::cool)->Arg(64)->Arg(512);

}  // namespace
}  // namespace scoria
