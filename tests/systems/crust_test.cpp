#include "run/source.hpp"
#include "simulation/fields.hpp"
#include "simulation/measures.hpp"
#include "simulation/section.hpp"
#include "simulation/systems.hpp"
#include "support/support.hpp"
#include "systems/lava/checks/lava_scenes.hpp"
#include "systems/lava/lava_system.hpp"
#include "world/layer_rasters.hpp"

namespace scoria::test {
namespace {

constexpr double one_hour = 3600;

// A built-in example on a smaller map of coarser cells.
Setup small_example(const std::string& name, const char* size, int seed, bool roofing) {
    const std::vector<std::string> overrides = {size, "terrain.cell_size=3", "seed=" + std::to_string(seed),
                                                roofing ? "lava.roofing=true" : "lava.roofing=false"};
    Setup setup = open_source(name, overrides).setup;
    setup.skin = false;
    return setup;
}

int cells_over(const Raster& raster, float least) {
    return static_cast<int>(std::ranges::count_if(raster.values, [=](float value) { return value > least; }));
}

struct Crossing {
    double open = 0;  // m³/s eastward
    double roofed = 0;
    double moving_share = 0;  // of the flow's width
};

// What passes a line across the flow, this far east of the vent.
Crossing crossing(const World& world, double distance) {
    const Point vent = world.vents.front().middle();
    const int column = world.grid().cell_at({vent.x + distance, vent.y}).column;
    const Raster open = layer_raster(world, layer_flux_x);
    const Raster roofed = layer_raster(world, layer_tube_flux_x);
    const Raster thickness = thickness_raster(world);
    Crossing sum;
    double covered = 0;
    for (int row = 0; row < world.grid().rows; ++row) {
        sum.open += open.at(column, row) * world.grid().cell_size;
        sum.roofed += roofed.at(column, row) * world.grid().cell_size;
        sum.moving_share += open.at(column, row) + roofed.at(column, row) > 0.002 ? 1 : 0;
        covered += thickness.at(column, row) > 0.1 ? 1 : 0;
    }
    sum.moving_share /= covered;
    return sum;
}

// Cells that stand half a metre above the mean of the lava two to three cells away, and were lifted there.
int lifted_mounds(const World& world) {
    const Raster thickness = thickness_raster(world);
    const Raster surface = surface_raster(world);
    const Raster rim = layer_raster(world, layer_rim);
    const Raster cavity = layer_raster(world, layer_cavity);
    int mounds = 0;
    for (int row = 3; row < world.grid().rows - 3; ++row) {
        for (int column = 3; column < world.grid().columns - 3; ++column) {
            double around = 0;
            bool within = true;
            for (const auto& [east, south] :
                 {std::pair(3, 0), {2, 2}, {0, 3}, {-2, 2}, {-3, 0}, {-2, -2}, {0, -3}, {2, -2}}) {
                around += surface.at(column + east, row + south) / 8.0;
                within = within && thickness.at(column + east, row + south) > 0.1;
            }
            const bool lifted = cavity.at(column, row) > rim.at(column, row);
            mounds += within && lifted && surface.at(column, row) > around + 0.5 ? 1 : 0;
        }
    }
    return mounds;
}

// Faces through which a core feeds open lava.
int breakouts(const World& world) {
    const Raster cavity = layer_raster(world, layer_cavity);
    const Raster east = layer_raster(world, layer_tube_flux_x);
    const Raster south = layer_raster(world, layer_tube_flux_y);
    const auto leaves = [](float flux, float before, float after) {
        return (flux > 0 && before > 0 && after == 0) || (flux < 0 && after > 0 && before == 0) ? 1 : 0;
    };
    int faces = 0;
    for (int row = 1; row < world.grid().rows; ++row) {
        for (int column = 1; column < world.grid().columns; ++column) {
            faces += leaves(east.at(column, row), cavity.at(column - 1, row), cavity.at(column, row));
            faces += leaves(south.at(column, row), cavity.at(column, row - 1), cavity.at(column, row));
        }
    }
    return faces;
}

// A trickle down a walled channel, which roofs over within a few hours.
Setup roofed_flume(double fed_for) {
    return {scenes::flume(scenes::grid_around_origin(3, 3, 42, 3, 3), 0.02),
            {scenes::vent_at_origin(0.03, fed_for)},
            lava_preset("hawaii")};
}

}  // namespace

struct Landforms : testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Seed, Landforms, testing::Values(1, 2, 3));

TEST_P(Landforms, TubeFormsAChannelRoofsItDrainsAndPartlyCollapses) {
    Simulation simulation(small_example("tube", "terrain.size=[240,300]", GetParam(), true), {});
    const World& world = simulation.world();
    simulation.run_until(2.9 * one_hour);
    const Crossing channel = crossing(world, 60);
    EXPECT_GT(channel.open, 1.5);
    EXPECT_LT(channel.moving_share, 0.7) << "as in the known answer for levees";

    simulation.run_until(19.9 * one_hour);
    const Crossing tube = crossing(world, 60);
    EXPECT_GT(tube.roofed, 0.3);
    EXPECT_LT(tube.open, tube.roofed / 4) << "a breakout may be running";
    const int hollow = cells_over(void_raster(world), 0.2F);
    const int fallen = cells_over(layer_raster(world, layer_rubble), 0);

    simulation.run_until(22 * one_hour);
    const int drained = cells_over(void_raster(world), 0.2F);
    const int collapsed = cells_over(layer_raster(world, layer_rubble), 0);
    EXPECT_GT(drained, hollow + 20);
    EXPECT_GT(collapsed, fallen + 3);
    EXPECT_LT(collapsed, cells_over(tube_raster(world), 0) / 2);

    simulation.run_until(23 * one_hour);
    EXPECT_LT(crossing(world, 60).roofed, 0.01);
    EXPECT_LT(measure(world).balance_error, 1e-5);
    EXPECT_LT(system_of<LavaSystem>(simulation).heat_balance_error(), 1e-3);
}

TEST_P(Landforms, TumuliRaisesMoundsWithBreakouts) {
    Simulation simulation(small_example("tumuli", "terrain.size=[400,300]", GetParam(), true), {});
    // Breakouts come and go, so they are counted at many moments.
    int found = 0;
    for (int hours = 48; hours <= 240; ++hours) {
        simulation.run_until(hours * one_hour);
        found += breakouts(simulation.world());
    }
    EXPECT_GT(found, 50);
    EXPECT_GT(lifted_mounds(simulation.world()), 3);
    EXPECT_LT(measure(simulation.world()).balance_error, 1e-5);
}

TEST_P(Landforms, NoneFormWithoutRoofing) {
    Simulation tube(small_example("tube", "terrain.size=[240,300]", GetParam(), false), {});
    Simulation tumuli(small_example("tumuli", "terrain.size=[400,300]", GetParam(), false), {});
    tube.run_until(22 * one_hour);
    tumuli.run_until(72 * one_hour);
    for (const World* const world : {&tube.world(), &tumuli.world()}) {
        EXPECT_GT(measure(*world).area, 1000);
        EXPECT_EQ(cells_over(tube_raster(*world), 0), 0);
        EXPECT_EQ(cells_over(layer_raster(*world, layer_rubble), 0), 0);
        EXPECT_EQ(lifted_mounds(*world) + breakouts(*world), 0);
    }
}

TEST(Crust, LaterLavaUsesADrainedTubeAgain) {
    scoria::Setup setup = roofed_flume(8 * one_hour);
    setup.vents.push_back({{Point{0, 0}}, RateCurve::constant(0.02).clipped(12 * one_hour, 14 * one_hour)});
    Simulation simulation(setup, {});
    // A tube's flux comes in pulses.
    const auto mean_flux_until = [&](double hours) {
        double sum = 0;
        for (int left = 19; left >= 0; --left) {
            simulation.run_until((hours - 0.05 * left) * one_hour);
            sum += crossing(simulation.world(), 21).roofed;
            EXPECT_EQ(crossing(simulation.world(), 21).open, 0);
        }
        return sum / 20;
    };
    EXPECT_LT(mean_flux_until(12), 0.005);
    EXPECT_GT(cells_over(void_raster(simulation.world()), 0.1F), 7);
    EXPECT_NEAR(mean_flux_until(13.9), 0.02, 0.003);
}

TEST(Crust, AWeakRoofFallsWhereAStrongOneStands) {
    const auto fallen_at = [](double strength) {
        scoria::Setup setup = roofed_flume(8 * one_hour);
        setup.edit<LavaSettings>().roof_strength = strength;
        setup.edit<LavaSettings>().viscosity = 1000;  // for a core that leaves room to fall into
        Simulation simulation(setup, {});
        int most = 0;  // since the lava that is left roofs over again
        for (int minutes = 480; minutes <= 720; minutes += 10) {
            simulation.run_until(60.0 * minutes);
            most = std::max(most, cells_over(layer_raster(simulation.world(), layer_rubble), 0));
        }
        EXPECT_LT(measure(simulation.world()).balance_error, 1e-5);
        return most;
    };
    EXPECT_EQ(fallen_at(2e7), 0);
    EXPECT_GT(fallen_at(1e5), 2);
}

TEST(Crust, ASectionShowsWhatTheRastersHold) {
    Simulation simulation(roofed_flume(8 * one_hour), {});
    simulation.run_until(10 * one_hour);
    const World& world = simulation.world();
    const Section section = section_along(world, std::array{Point{6, 0}, Point{36, 0}}, 11);
    ASSERT_EQ(section.columns.size(), 11U);
    const Raster surface = surface_raster(world);
    const Raster roof = roof_raster(world);
    double hollow = 0;
    for (const Section::Column& column : section.columns) {
        const CellIndex cell = world.grid().cell_at({6 + column.along, 0});
        EXPECT_NEAR(column.top(), surface.at(cell.column, cell.row), 1e-3);
        EXPECT_NEAR(column.of(Stratum::roof), roof.at(cell.column, cell.row), 1e-3);
        hollow += column.of(Stratum::hollow);
    }
    EXPECT_GT(hollow, 1);
    EXPECT_TRUE(section_along(world, std::array{Point{500, 0}, Point{600, 0}}, 11).columns.empty());
}

SCORIA_ON_BOTH_BACKENDS(RoofState);

TEST_P(RoofState, ASnapshotGoesOnBitForBit) {
    Simulation whole(roofed_flume(2 * one_hour), backend);
    while (whole.time() < 1.9 * one_hour) whole.advance(infinity);
    EXPECT_GT(cells_over(tube_raster(whole.world()), 0), 3);
    Simulation resumed(roofed_flume(2 * one_hour), backend);
    resumed.restore(whole.state());
    for (Simulation* const simulation : {&whole, &resumed}) simulation->run_until(2.5 * one_hour);
    EXPECT_TRUE(whole.state().layers == resumed.state().layers);
}

}  // namespace scoria::test
