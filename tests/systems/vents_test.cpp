#include "run/source.hpp"
#include "simulation/fields.hpp"
#include "simulation/measures.hpp"
#include "simulation/systems.hpp"
#include "support/support.hpp"
#include "systems/lava/lava_system.hpp"
#include "systems/tephra/checks/fountain_scenes.hpp"
#include "systems/tephra/checks/landforms.hpp"
#include "world/heights.hpp"

namespace scoria::test {
namespace {

Segment mouth_of(double pressure, double gas) {
    scoria::Setup setup = scenes::scoria_fountain();
    setup.vents[0].drive = {.pressure = pressure, .gas = gas};
    return Simulation(setup, {}).world().conduits.at(0).segments.at(0);
}

}  // namespace

TEST(Vents, PressureAndGasSetTheSpeedAndTheShareOfClasts) {
    const std::shared_ptr<Device> device = Device::of_this_thread();
    // 1e5 Pa over 2230 kg/m³, and 0.3% of steam at 1413 K that doubles its volume.
    EXPECT_NEAR(mouth_of(1e5, 0.003).speed, std::sqrt(2 * (44.84 + 0.003 * 461.5 * 1413.15 * 0.6865)), 0.1);
    EXPECT_GT(mouth_of(1e5, 0.003).clasts, 0.95);
    EXPECT_LT(mouth_of(1e5, 0).clasts, 0.2);
    EXPECT_GT(mouth_of(1e5, 3e-4).clasts, mouth_of(1e5, 1e-4).clasts + 0.1);
    EXPECT_EQ(mouth_of(0, 0.003).clasts, 0);
}

TEST(Vents, EachPoursAtItsOwnTemperatureAndWithItsCycle) {
    scoria::Setup setup = scenes::cooling_flow(300);
    setup.vents.push_back(
        {{{0, 200}}, RateCurve::constant(4), 0, "", {Cycle::Kind::pulsed, 400}, 1080 + zero_celsius});
    Simulation simulation(setup, {});
    simulation.run_until(100);
    EXPECT_NEAR(simulation.world().ledger.erupted, 400 + 4 * (100 - 0.9 * 400 / (2 * std::numbers::pi)),
                1e-9);
    const Raster temperature = temperature_raster(simulation.world());
    const auto at = [&](Point point) {
        return temperature.at(temperature.grid.cell_at(point).column, temperature.grid.cell_at(point).row);
    };
    EXPECT_NEAR(at({0, 0}), 1140, 6);
    EXPECT_NEAR(at({0, 200}), 1080, 6);
    EXPECT_LT(system_of<LavaSystem>(simulation).heat_balance_error(), 1e-3);
}

TEST(Vents, AnInclineSendsAFissuresDischargeToItsLowEnd) {
    scoria::Setup setup = scenes::long_fissure();
    setup.vents[0].drive = {.width = 1, .width_scatter = 0};
    setup.commands = {{10, Incline{5 * degree, 0}}};
    Simulation simulation(setup, {});
    const std::vector<double> level = simulation.world().conduits.at(0).shares();
    EXPECT_NEAR(level.front(), level.back(), 1e-6);
    simulation.run_until(20);
    const std::vector<double> tipped = simulation.world().conduits.at(0).shares();
    EXPECT_GT(tipped.back(), 1.5 * tipped.front());
    EXPECT_NEAR(
        surface_height(simulation.world(), {300, -100}) - surface_height(simulation.world(), {300, 100}),
        200 * std::tan(5 * degree), 1e-3);

    setup.commands.clear();
    Simulation branch(setup, {});
    branch.restore(simulation.state());
    EXPECT_TRUE(identical(*branch.world().terrain, *simulation.world().terrain));
}

TEST(Vents, TheFirstWorldGoesFromACurtainToOneVentWithAConeAndALongFlow) {
    const Source source = open_source("volcano");
    Simulation simulation(source.setup, {});
    simulation.run_until(3600);
    EXPECT_GT(focus_of(simulation.world().conduits.at(0)).open_share, 0.7);
    EXPECT_LT(landform_of(simulation.world()).height, 5);

    simulation.run_until(source.scenario.duration);
    const Focus focus = focus_of(simulation.world().conduits.at(0));
    EXPECT_GT(focus.vent_share, 0.8);
    EXPECT_LT(focus.vent_length, 0.25);
    EXPECT_GT(landform_of(simulation.world()).height, 15);
    EXPECT_GT(measure(simulation.world()).runout, 700);
}

TEST(Vents, OneThatOpensWhereAnotherClosesKeepsItsWalls) {
    scoria::Setup setup = scenes::long_fissure();
    setup.vents[0].drive = {.width = 0.15};
    setup.vents[0].rate = RateCurve::constant(0.5).clipped(0, 7200);
    setup.vents.push_back(setup.vents[0]);
    setup.vents[1].rate = RateCurve::constant(1).clipped(7200, infinity);
    setup.vents[1].drive = {.width = 0.3};
    Simulation simulation(setup, {});
    simulation.run_until(7200);
    const std::vector<Conduit>& conduits = simulation.world().conduits;
    EXPECT_LT(focus_of(conduits[0]).open_share, 0.9);
    for (std::size_t i = 0; i < conduits[0].segments.size(); ++i)
        EXPECT_EQ(conduits[1].segments.at(i).width, 2 * conduits[0].segments[i].width);
}

TEST(Vents, ASupplyThatReturnsBreaksAFrozenFissureOpen) {
    scoria::Setup setup = scenes::long_fissure();
    setup.vents[0].drive = {.pressure = 1e5, .width = 0.05};
    setup.vents[0].rate = RateCurve({{0, 60, 5, 5}, {7200, 9000, 5, 5}});
    Simulation simulation(setup, {});
    simulation.run_until(7000);
    EXPECT_EQ(focus_of(simulation.world().conduits[0]).open_share, 0);
    simulation.run_until(9600);
    EXPECT_GT(focus_of(simulation.world().conduits[0]).open_share, 0);
    EXPECT_NEAR(simulation.world().ledger.erupted, 5 * 1860, 1e-6);
    EXPECT_LT(measure(simulation.world()).balance_error, 1e-5);
}

}  // namespace scoria::test
