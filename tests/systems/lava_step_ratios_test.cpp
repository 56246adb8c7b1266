#include <rapidcheck.h>

#include <set>

#include "simulation/fields.hpp"
#include "simulation/measures.hpp"
#include "simulation/systems.hpp"
#include "support/support.hpp"
#include "systems/lava/checks/explicit_film.hpp"
#include "systems/lava/checks/lava_scenes.hpp"
#include "systems/lava/lava_system.hpp"
#include "systems/lava/stepping/step_ratios.hpp"
#include "world/layer_rasters.hpp"

namespace scoria::test {

SCORIA_ON_BOTH_BACKENDS(LavaStepRatios);

TEST_P(LavaStepRatios, SaveWorkAndChangeNeitherVolumeNorFlow) {
    const scoria::Setup plane = scenes::poured_plane(4);
    Simulation multirate(plane, backend);
    multirate.run_until(1800);
    Simulation even(plane, {.device = nullptr, .one_step = true});
    even.run_until(1800);

    EXPECT_LT(system_of<LavaSystem>(multirate).cell_updates(),
              system_of<LavaSystem>(even).cell_updates() * 2 / 3);
    EXPECT_LT(measure(multirate.world()).balance_error, 1e-6);
    const Raster ours = layer_raster(multirate.world(), layer_liquid);
    const Raster theirs = layer_raster(even.world(), layer_liquid);
    double moved = 0;
    for (std::size_t i = 0; i < ours.values.size(); ++i) moved += std::abs(ours.values[i] - theirs.values[i]);
    EXPECT_LT(moved * ours.grid.cell_area(), 0.01 * 18000);
}

// Its own inertia matters, so a tile whose step is too long gathers speed too slowly.
TEST_P(LavaStepRatios, LetADeepStreamGatherSpeedAsOneStepDoes) {
    const Grid grid = scenes::grid_around_origin(2, 160, 160, 6, 6);
    scoria::Setup setup{scenes::flume(grid, 0.02), {}, lava_preset("hawaii")};
    const auto flux_on = [&](const Backend& where) {
        Simulation simulation(setup, where);
        edit_system<LavaSystem>(simulation).place(scenes::filled(*setup.terrain, 4));
        simulation.run_until(3);
        return layer_raster(simulation.world(), layer_flux_x);
    };
    for (const bool cooling : {false, true}) {
        setup.edit<LavaSettings>().cooling = cooling;
        const Raster ours = flux_on(backend);
        const Raster theirs = flux_on({.device = nullptr, .one_step = true});
        double worst = 0;
        for (int column = 40; column < grid.columns - 40; ++column) {
            const int row = grid.rows / 2;
            worst = std::max(worst, std::abs(ours.at(column, row) / theirs.at(column, row) - 1.0));
        }
        EXPECT_LT(worst, 0.02) << cooling;
    }
}

// A profile takes each pass over all tiles in turn. The film's tiles take higher step ratios than the
// torrent's.
TEST(LavaSweep, OnAnyThreadsGivesTheResultOfWholePasses) {
    const Grid grid{30 * tile_side, 36 * tile_side, 10};
    const scoria::Setup slope{scenes::rough_slope(grid, 0.2, 1, 1), {}, lava_preset("fournaise")};
    Raster depth(grid, 2);
    std::fill_n(depth.values.begin(), grid.size() / 6, 0.02F);
    const auto state_after = [&](int threads, PassTimes* times) {
        Simulation simulation(slope, {.device = nullptr, .threads = threads});
        simulation.time_passes(times);
        edit_system<LavaSystem>(simulation).place(depth);
        simulation.run_until(4);
        return std::tuple(layer_raster(simulation.world(), layer_liquid).values,
                          layer_raster(simulation.world(), layer_excess_temperature).values,
                          simulation.world().ledger.heat_to_air);
    };
    PassTimes times;
    const auto expected = state_after(1, &times);
    EXPECT_TRUE(state_after(1, nullptr) == expected);
    EXPECT_TRUE(state_after(2, nullptr) == expected);
}

TEST(StepRatios, AreTheLongestThatAtMostDoubleFromTileToTile) {
    EXPECT_TRUE(rc::check([] {
        const Grid grid{5 * tile_side, 4 * tile_side, 1};
        TilePool pool(scenes::plane(grid, 0), {});
        const std::vector<TileIndex> tiles = pool.all_tiles();
        const std::vector<int> wanted = *rc::gen::container<std::vector<int>>(
            tiles.size(), rc::gen::element(1, 2, 4, 8, 16, 32, 64, 64, 64, 64, 64, 64));
        const std::vector<StepRatios> step_ratios =
            with_cells(pool.neighbourhoods(tiles), graded(pool.neighbourhoods(tiles), wanted));
        for (std::size_t i = 0; i < tiles.size(); ++i) {
            int faces = wanted[i];
            int cells = highest_step_ratio;
            for (std::size_t j = 0; j < tiles.size(); ++j) {
                const int south = tiles[j].row - tiles[i].row;
                const int east = tiles[j].column - tiles[i].column;
                faces = std::min(faces, wanted[j] << (std::abs(south) + std::abs(east)));
                if (south >= 0 && east >= 0 && south + east <= 1)
                    cells = std::min(cells, step_ratios[j].faces);
            }
            RC_ASSERT(step_ratios[i].faces == faces);
            RC_ASSERT(step_ratios[i].cells == cells);
        }
    }));
}

TEST(StepRatios, TidyTilesAreASortedSetWhetherDenseOrFarApart) {
    EXPECT_TRUE(rc::check([] {
        const int reach = *rc::gen::element(3, 100000);
        std::vector<TileIndex> tiles(*rc::gen::inRange(0, 40));
        for (TileIndex& tile : tiles) tile = {*rc::gen::inRange(-2, reach), *rc::gen::inRange(-2, reach)};
        const std::set<TileIndex> expected(tiles.begin(), tiles.end());
        tidy(tiles);
        RC_ASSERT(std::equal(tiles.begin(), tiles.end(), expected.begin(), expected.end()));
    }));
}

// Lava2d gives 27,400 m² on these cells.
TEST(ExplicitFilm, KeepsItsVolumeAndCoversWhatOtherCodesDo) {
    const scoria::Setup plane = scenes::poured_plane(5);
    const Grid& grid = plane.terrain->grid;
    const Raster depth =
        explicit_film(*plane.terrain, {grid.cell_at({0, 0}), 10, scenes::density * gravity, 1e4, 2000, 3600});
    double volume = 0;
    double area = 0;
    for (const float value : depth.values) {
        volume += value * grid.cell_area();
        area += value > 0.1 ? grid.cell_area() : 0;
    }
    EXPECT_NEAR(volume, 36000, 1);
    EXPECT_NEAR(area, 27400, 0.03 * 27400);
}

}  // namespace scoria::test
