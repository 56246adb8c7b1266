// The state as a plain value, on a small world in which every system has work to do.

#include "core/random.hpp"
#include "run/prepare.hpp"
#include "simulation/fields.hpp"
#include "simulation/measures.hpp"
#include "simulation/systems.hpp"
#include "support/support.hpp"
#include "systems/lava/lava_system.hpp"

namespace scoria::test {
namespace {

constexpr double everything_ends = 24;  // s

// Its fountain and its rivers start late, so that some copies are made before they do.
scoria::Setup everything(int seed) {
    const std::string text = fmt::format("seed = {}\nduration = {}\n", seed, everything_ends) + R"(
[terrain]
shape = "plane"
size = [72, 60]
cell_size = 1.5
slope = 0.15
roughness = 0.3
sea_level = 2
[solver]
tick = 5
[blocks]
rocks = 12
trees = 6
[particles]
size = 0.4
[sph]
spacing = 0.4
[[vent]]
position = [15, 30]
rate = 3
model = "grid"
[[vent]]
position = [25, 12]
rate = 2
start = 3
pressure = "0.05 MPa"
gas = 0.003
[[vent]]
position = [20, 48]
rate = 0.3
model = "particles"
[[vent]]
position = [40, 50]
rate = 0.1
model = "sph"
[[spring]]
position = [8, 34]
rate = 1
start = 6
[[event]]
time = 9.5
position = [30, 30]
blast = 1e8
[[event]]
time = 14
incline = "1 deg"
lava = { temperature = "1130 C" }
water = { rain = "100 mm/h", time_factor = 1e7 }
[[event]]
time = 18
line = [[30, 20], [30, 40]]
height = 2
)";
    std::vector<std::string> warnings;
    scoria::Setup setup = prepare_setup(read_scenario(parse_document(text, "everything", "")), warnings);
    setup.skin = true;
    return setup;
}

std::string first_unequal_entry(const State& a, const State& b) {
    for (const auto& [name, values] : a.layers) {
        if (!b.layers.contains(name) || b.layers.at(name) != values) return name;
    }
    for (const auto& [name, values] : a.memory) {
        if (!b.memory.contains(name) || b.memory.at(name) != values) return name;
    }
    return "the clock, the ledger or a pool";
}

}  // namespace

SCORIA_ON_BOTH_BACKENDS(States);

TEST_P(States, ACopyAtAnyMomentHasTheFutureOfARunThatNeverStopped) {
    const int seed = backend.device ? 1 : 2;
    const scoria::Setup setup = everything(seed);
    Simulation unbroken(setup, backend);
    unbroken.run_until(everything_ends);
    const State expected = unbroken.state();
    for (const std::unique_ptr<System>& system : unbroken.world().systems) ASSERT_TRUE(system);
    const Measures flow = measure(unbroken.world());
    for (const double volume : {flow.liquid, flow.tephra, flow.airborne, flow.blocks, flow.water})
        EXPECT_GT(volume, 0);
    EXPECT_FALSE(expected.pools.at("particles").empty() || expected.pools.at("sph").empty());

    // Each copy is copied in turn: as it is, or through its state. Most stand within a step, and some between
    // two.
    Simulation line(setup, backend);
    for (int turn = 0; line.time() < everything_ends - 4; ++turn) {
        line.run_until(line.time() + 3 * random_unit(seed, turn, 0));
        if (random_unit(seed, turn, 1) < 0.3) line.advance(everything_ends);
        const State now = line.state();
        line = random_unit(seed, turn, 2) < 0.5 ? Simulation(line) : Simulation(setup, backend, now);
        ASSERT_TRUE(line.state() == now)
            << "at " << line.time() << " s: " << first_unequal_entry(line.state(), now);
    }
    line.run_until(everything_ends);
    EXPECT_TRUE(line.state() == expected) << first_unequal_entry(line.state(), expected);
    EXPECT_EQ(line.state().hash(), expected.hash());
}

TEST_P(States, AssignedLayersKeepTheBalancesAndACopyItsFuture) {
    Simulation simulation(everything(2), backend);
    simulation.run_until(15.2);
    const auto add = [&simulation](const char* name, float amount) {
        Raster values = field(simulation.world(), name);
        for (int column = 8; column < 22; ++column) values.at(column, 20) += amount;
        simulation.assign(name, values);
        EXPECT_EQ(field(simulation.world(), name).values, values.values) << name;
    };
    add("bedrock", -0.5F);
    add("liquid", 0.8F);
    add("solid", 0.2F);
    add("warmth", -60);
    Simulation copy = simulation;
    for (Simulation* const one : {&simulation, &copy}) one->run_until(everything_ends);
    EXPECT_TRUE(copy.state() == simulation.state()) << first_unequal_entry(copy.state(), simulation.state());
    const Measures flow = measure(simulation.world());
    for (const double error : {flow.balance_error, flow.water_balance_error, flow.sediment_balance_error})
        EXPECT_LT(error, 1e-4);
    EXPECT_LT(simulation.world().system<LavaSystem>()->heat_balance_error(), 1e-3);
}

TEST(State, LookingAndGoingBackLeaveARunAsItIs) {
    const scoria::Setup setup = everything(3);
    Simulation unwatched(setup, {});
    unwatched.run_until(16);

    Simulation watched(setup, {});
    const State start = watched.state();
    watched.run_until(15);
    watched.restore(start);
    EXPECT_TRUE(watched.state() == start) << first_unequal_entry(watched.state(), start);
    for (int look = 0; watched.time() < 16; ++look) {
        watched.run_until(std::min(watched.time() + random_unit(3, look), 16.0));
        for (const std::string& name : field_names(watched.world()))
            ASSERT_EQ(field(watched.world(), name).values.size(), setup.terrain->values.size());
        ASSERT_LT(measure(watched.world()).balance_error, 1e-4);
    }
    EXPECT_TRUE(watched.state() == unwatched.state())
        << first_unequal_entry(watched.state(), unwatched.state());
}

TEST(State, ACopyIsIndependentAndOneBitTellsStatesApart) {
    Simulation original(everything(4), {});
    original.run_until(1);
    const State before = original.state();
    Simulation copy = original;
    copy.run_until(2);
    EXPECT_TRUE(original.state() == before);
    EXPECT_FALSE(copy.state() == before);

    State nudged = before;
    float& height = nudged.layers.at("bedrock").at(7);
    height = std::nextafter(height, 0.0F);
    EXPECT_FALSE(nudged == before);
    EXPECT_NE(nudged.hash(), before.hash());
    EXPECT_TRUE(refuses([&] { field(copy.world(), "thicknes"); }, {"did you mean thickness"}));
}

}  // namespace scoria::test
