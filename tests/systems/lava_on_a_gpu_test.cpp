// The device controls the lava's steps, and the host neither waits for it nor reads its layers.

#include "simulation/measures.hpp"
#include "simulation/systems.hpp"
#include "support/hummocks.hpp"
#include "support/support.hpp"
#include "systems/lava/lava_system.hpp"
#include "systems/lava/stepping/step_queue.hpp"
#include "world/passes/tile_batch.hpp"

namespace scoria::test {

// The second macro step is started before the first is read, and its plan of eight steps is a guess.
TEST(LavaOnAGpu, FitsItsStepsToWhatItHasJustFound) {
    const Backend gpu = backend_named("gpu");
    Simulation grown(poured_down_hummocks(5, infinity, 100), {});
    grown.run_until(600);
    const auto steps_taken = [&](double needed) {
        Simulation simulation(grown.setup(), gpu, grown.state());
        simulation.advance(infinity);
        const World& world = simulation.world();
        std::vector<Neighbourhood> tiles(world.lava_tiles.size());
        std::ranges::transform(world.lava_tiles, tiles.begin(),
                               [&world](TileIndex tile) { return world.pool.neighbourhood(tile); });
        const std::unique_ptr<LavaStepper> stepper = make_device_stepper(world, gpu);
        stepper->set_tiles(tiles);
        StepControl control;
        control.configure(10, 1, true);
        control.restore(grown.state());
        const auto start = [&](double duration, std::shared_ptr<StartedStep> unlearnt) {
            LavaConstants constants = system_of<LavaSystem>(grown).constants();
            constants.macro_step = single(duration);
            constants.step = single(duration / 8);
            return stepper->start({{0, duration, 8, 600}, constants, control, std::move(unlearnt)});
        };
        // A very short macro step lets the next step grow by half, from the one that it was given.
        const double short_step = control.pace().step / 100;
        control.learn({{control.pace().wave, short_step, 0}, {}, control.wet()}, 0);
        const std::shared_ptr<StartedStep> first = start(8 * short_step, nullptr);
        const std::shared_ptr<StartedStep> second = start(needed * 1.5 * short_step, first);
        EXPECT_EQ(first->outcome().steps, 8);
        return second->outcome().steps;
    };
    EXPECT_EQ(steps_taken(3.5), 4);
    EXPECT_EQ(steps_taken(8.5), 9);
    EXPECT_EQ(steps_taken(30), 9) << "no more were queued";
}

TEST(LavaOnAGpu, ChoosesTheStepsAndRatiosThatTheCpuDoes) {
    const scoria::Setup plane = scenes::poured_plane(4);
    Simulation cpu(plane, {});
    Simulation gpu(plane, backend_named("gpu"));
    cpu.run_until(900);
    gpu.run_until(900);
    const auto work_of = [](const Simulation& simulation) {
        const LavaSystem& lava = system_of<LavaSystem>(simulation);
        return glm::dvec2(lava.steps(), lava.cell_updates());
    };
    EXPECT_NEAR(work_of(gpu).x / work_of(cpu).x, 1, 0.01);
    EXPECT_NEAR(work_of(gpu).y / work_of(cpu).y, 1, 0.01);
}

TEST(LavaOnAGpu, IsMeasuredAsTheCpuMeasuresTheSameState) {
    for (const std::string name : {"ocean-entry", "island"}) {
        const Source source = open_source(name);
        Simulation cpu(source.setup, {});
        cpu.run_until(source.scenario.duration / 4);
        const Measures expected = measure(cpu.world());
        const Measures found = measure(Simulation(source.setup, backend_named("gpu"), cpu.state()).world());
        EXPECT_GT(expected.new_land, 0);
        EXPECT_EQ(found.area, expected.area);
        EXPECT_EQ(found.runout, expected.runout);
        EXPECT_EQ(found.max_thickness, expected.max_thickness);
        EXPECT_EQ(found.new_land, expected.new_land);
        EXPECT_NEAR(found.liquid, expected.liquid, 1e-6 * expected.liquid);
        EXPECT_NEAR(found.solid, expected.solid, 1e-6 * expected.solid);
    }
}

TEST(LavaOnAGpu, IsMeasuredAtEveryStepWithoutBeingWaitedFor) {
    const Backend gpu = backend_named("gpu");
    const scoria::Setup setup = poured_down_hummocks(5, infinity, 100);
    Simulation unwatched(setup, gpu);
    std::vector<Measures> rows;
    std::function<Measures()> row;
    const Traffic before = gpu.device->traffic();
    while (unwatched.advance(1800)) {
        if (row) rows.push_back(row());
        row = unwatched.start_measuring();
    }
    EXPECT_GT(rows.size(), 30);
    EXPECT_LE(gpu.device->traffic().blocking_reads - before.blocking_reads, 2);
    const std::int64_t bytes = gpu.device->traffic().bytes_read - before.bytes_read;
    EXPECT_LT(bytes / std::ssize(rows) / std::ssize(unwatched.world().pool.tiles()), 120) << "for each tile";
    EXPECT_GT(rows.back().left_domain, 100);

    Simulation watched(setup, gpu);
    for (const Measures& late : rows) {
        watched.advance(infinity);
        ASSERT_EQ(late.left_domain, watched.world().ledger.left_domain);
        ASSERT_LT(late.balance_error, 1e-5);
        if (&late == &rows[rows.size() - 10] || &late == &rows[rows.size() - 5])
            watched = Simulation(watched);
    }
    watched.advance(infinity);
    EXPECT_TRUE(watched.state() == unwatched.state());
}

// The fifth takes over slots that the first has left.
TEST(TileBatch, GivesEachFlowItsOwnResultInFewerDispatches) {
    const auto run_all = [](const Backend& backend) {
        const auto flow = [&](int number) {
            return Simulation(poured_down_hummocks(1 + number, infinity, 100, number), backend);
        };
        std::vector<Simulation> flows;
        flows.reserve(4);
        for (int number = 0; number < 4; ++number) flows.push_back(flow(number));
        const std::int64_t before = backend.device->traffic().dispatches;
        for (int turn = 0; turn < 80; ++turn) {
            if (turn == 10) flows.erase(flows.begin());
            if (turn == 10) flows.push_back(flow(4));
            for (Simulation& simulation : flows) simulation.advance(infinity);
        }
        const std::int64_t dispatches = backend.device->traffic().dispatches - before;
        std::vector<State> states;
        for (const Simulation& simulation : flows) {
            EXPECT_GT(measure(simulation.world()).area, 500);
            states.push_back(simulation.state());
        }
        return std::pair(states, dispatches);
    };
    Backend gpu = backend_named("gpu");
    const auto [alone, dispatches_alone] = run_all(gpu);
    gpu.batch = std::make_shared<TileBatch>(gpu.device);
    const auto [together, dispatches_together] = run_all(gpu);
    EXPECT_TRUE(together == alone);
    EXPECT_LT(dispatches_together, dispatches_alone * 2 / 3);

    // As if there were more tiles than one dispatch may have.
    gpu.batch = std::make_shared<TileBatch>(gpu.device);
    gpu.batch->queue = std::make_shared<StepQueue>(
        *gpu.device, [&gpu](LayerGroup group) { return gpu.batch->held(group); }, true, 7);
    EXPECT_TRUE(run_all(gpu).first == alone);
}

}  // namespace scoria::test
