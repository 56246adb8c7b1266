#include <glm/geometric.hpp>

#include "simulation/systems.hpp"
#include "systems/blocks/block_settings.hpp"
#include "systems/lava/lava_system.hpp"
#include "viewer/governor.hpp"
#include "viewer/navigation.hpp"
#include "viewer/pacer.hpp"
#include "viewer/sandboxes.hpp"
#include "world/heights.hpp"

namespace scoria::test {

TEST_F(Sandboxes, AVentChangesItsModelAndThatReplays) {
    take(3);
    const std::size_t vent = sandbox.change_vent(sandbox.open_vent({middle}, 5, 1e5), "model", "particles");
    take(5);
    sandbox.change("particles.attraction", "3");
    take(5);
    EXPECT_EQ(sandbox.world().vents.at(vent).model, LavaModel::particles);
    EXPECT_FALSE(sandbox.world().particles.live.empty());
    sandbox.save_scenario(scratch / "particles.toml", {});
    EXPECT_EQ(replayed(scratch / "particles.toml").pools.at("particles"),
              sandbox.simulation().state().pools.at("particles"));
}

TEST_F(Sandboxes, AnyEditsAtAnyStepsReplayBitForBit) {
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        sandbox = Sandbox(open_source(file.string()), {});
        take(40);
        for (int turn = 0; turn < 25; ++turn) edit_at_random(seed, turn);
        sandbox.save_scenario(scratch / "elsewhere/drawn.toml", {});
        EXPECT_TRUE(same_flow(replayed(scratch / "elsewhere/drawn.toml"), sandbox.simulation().state()))
            << seed;
        EXPECT_LT(measure(sandbox.world()).balance_error, 1e-5);
        EXPECT_LT(system_of<LavaSystem>(sandbox.simulation()).heat_balance_error(), 1e-3);
    }
}

TEST_F(EruptingSandboxes, FountainsAndBlastsAddedAtAnyStepReplayBitForBit) {
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        sandbox = Sandbox(open_source(file.string()), {});
        take(30);
        sandbox.shut_vent(sandbox.open_vent({middle}, 3, 1e5));
        for (int turn = 0; turn < 24; ++turn) {
            const double draw = random_unit(seed, turn, 9);
            stir(turn, draw);
            take(static_cast<int>(9 * draw));
            edit_at_random(seed, turn);
        }
        sandbox.save_scenario(scratch / "elsewhere/drawn.toml", {});
        const State replay = replayed(scratch / "elsewhere/drawn.toml");
        EXPECT_TRUE(same_flow(replay, sandbox.simulation().state())) << seed;
        EXPECT_TRUE(replay.pools == sandbox.simulation().state().pools) << seed;
        EXPECT_GT(measure(sandbox.world()).tephra, 1);
        EXPECT_LT(measure(sandbox.world()).balance_error, 1e-5);
        EXPECT_LT(system_of<LavaSystem>(sandbox.simulation()).heat_balance_error(), 1e-3);
    }
}

TEST_F(Sandboxes, BrushedRocksAndTreesReplayAndAreUndoneAsOneStroke) {
    take(30);
    const std::vector by_the_vent = {middle.x - 170, middle.y};
    sandbox.add_event({.position = by_the_vent, .radius = 20, .rocks = 5}, false);
    take(3);
    sandbox.add_event({.position = by_the_vent, .radius = 20, .trees = 4}, true);
    EXPECT_EQ(sandbox.world().bodies.count, 9U);
    sandbox.undo();
    EXPECT_EQ(sandbox.world().bodies.count, 0U);
    sandbox.redo();
    take(10);
    sandbox.change("blocks.friction", "0.2");
    take(10);
    sandbox.save_scenario(scratch / "elsewhere/drawn.toml", {});
    const State replay = replayed(scratch / "elsewhere/drawn.toml");
    EXPECT_TRUE(same_flow(replay, sandbox.simulation().state()));
    EXPECT_TRUE(replay.pools == sandbox.simulation().state().pools);
    EXPECT_EQ(replay.records<Body>("bodies").size(), 9U);
}

TEST_F(Sandboxes, ASavedWorldOpensWholeAndGoesOnAlike) {
    take(50);
    sandbox.add_event(mound(middle, 60, 9), false);
    sandbox.change("lava.viscosity", "900");
    EXPECT_TRUE(sandbox.unsaved());
    sandbox.save_world(scratch / "world", {"sky.clouds=0.9"}, false);
    EXPECT_FALSE(sandbox.unsaved());

    Sandbox reopened(open_source((scratch / "world").string()), {});
    EXPECT_EQ(reopened.scenario().look.sky.clouds, 0.9);
    for (Sandbox* const each : {&sandbox, &reopened}) {
        each->open_vent({middle}, 3);
        for (int i = 0; i < 40; ++i) each->advance(infinity);
    }
    EXPECT_TRUE(reopened.simulation().state().layers == sandbox.simulation().state().layers);
    reopened.save_world(scratch / "world", {}, false);
    EXPECT_TRUE(same_flow(replayed(scratch / "world/scenario.toml"), sandbox.simulation().state()));
}

TEST_F(Sandboxes, ARunThatEndedMidStepGoesOnAndReplays) {
    scratch.write("rates.csv", "time,rate\n0,0\n3000,30\n");
    run_scenario(
        load_scenario(file.string(), std::vector<std::string>{"duration=333.3", "camera.exposure=9"}),
        {.folder = scratch / "cut", .backend = BackendRequest::cpu, .pictures = false});
    sandbox = Sandbox(open_source((scratch / "cut").string()), {});
    take(5);
    sandbox.shut_vent(0);
    take(20);
    sandbox.save_scenario(scratch / "on.toml", {"camera.exposure="});
    EXPECT_FALSE(load_scenario((scratch / "on.toml").string()).look.camera.exposure);
    EXPECT_TRUE(same_flow(replayed(scratch / "on.toml"), sandbox.simulation().state()));
}

TEST_F(Sandboxes, AWorldIsNeverSavedOverOtherFiles) {
    take(30);
    scratch.write("terrain.tif", "precious");
    EXPECT_TRUE(refuses([&] { sandbox.save_world(scratch / "", {}, true); }, {"terrain.tif"}));
    EXPECT_TRUE(refuses([&] { sandbox.save_scenario(scratch / "rates.csv", {}); }, {"rates.csv", "input"}));
}

TEST_F(Sandboxes, UndoGoesBackToBeforeAStrokeAndRedoReturns) {
    take(40);
    const State before = sandbox.simulation().state();
    const double ground = surface_height(sandbox.world(), middle);
    sandbox.add_event(mound(middle, 80, 5), false);
    take(3);
    sandbox.add_event(mound(middle, 80, 5), true);
    EXPECT_NEAR(surface_height(sandbox.world(), middle), ground + 10, 0.3);
    const State after = sandbox.simulation().state();
    ASSERT_TRUE(sandbox.undo());
    EXPECT_TRUE(sandbox.simulation().state().layers == before.layers);
    EXPECT_FALSE(sandbox.undo());
    ASSERT_TRUE(sandbox.redo());
    EXPECT_TRUE(sandbox.simulation().state().layers == after.layers);
}

TEST_F(Sandboxes, ARefusedEditChangesNothing) {
    EXPECT_TRUE(refuses([&] { sandbox.open_vent({{0, 0}}, 3); }, {"off the DEM"}));
    EXPECT_TRUE(refuses([&] { sandbox.change("lava.density", "1"); }, {"range"}));
    EXPECT_FALSE(sandbox.unsaved() || sandbox.can_undo());
    EXPECT_EQ(sandbox.world().vents.size(), 1U);
}

TEST_F(Sandboxes, ResetClearsTheLavaAndKeepsWhatWasDrawn) {
    take(40);
    sandbox.shut_vent(0);
    sandbox.open_vent({middle}, 3);
    sandbox.change("lava.viscosity", "900");
    take(10);
    sandbox.restart();
    EXPECT_EQ(sandbox.time(), 0);
    EXPECT_EQ(measure(sandbox.world()).liquid, 0);
    EXPECT_EQ(sandbox.simulation().settings().get<LavaSettings>().viscosity, 900);
    take(40);
    EXPECT_NEAR(measure(sandbox.world()).erupted, 3 * sandbox.time(), 1e-6);
}

TEST_F(Sandboxes, TooManyRocksLeaveTheScenarioAsItWas) {
    const std::string before = sandbox.scenario().document.toml();
    EXPECT_TRUE(refuses(
        [this] { sandbox.add_event({.rocks = most_bodies / 2 + 1, .trees = most_bodies / 2}, false); },
        {"limit"}));
    EXPECT_EQ(sandbox.scenario().document.toml(), before);
    EXPECT_FALSE(sandbox.can_undo());
}

TEST_F(Sandboxes, EditsRespectTheScenariosScalesTimesAndTicks) {
    const std::vector<std::string> keys = {"rate_scale=2", "vent.0.rate_scale=3", "vent.0.end=200",
                                           "event.0={ time = 100, solver = { tick = 7 } }"};
    Sandbox scaled(open_source(write_small_scenario(scratch).string(), keys), {});
    while (scaled.time() < 50) scaled.advance(infinity);
    const std::size_t vent = scaled.change_vent(0, "rate", "10");
    EXPECT_DOUBLE_EQ(scaled.world().vents[vent].rate.peak(0, infinity), 10);
    while (scaled.time() < 250) {
        scaled.advance(infinity);
        scaled.limit_tick(infinity);
    }
    EXPECT_EQ(scaled.simulation().settings().get<SolverSettings>().tick, 7);
    scaled.restart();
    ASSERT_EQ(scaled.world().vents.size(), 1U);
    EXPECT_DOUBLE_EQ(scaled.world().vents[0].rate.volume(0, infinity), 2000);
}

TEST_F(Sandboxes, PlayingAtAnySpeedsLeavesTheRunAsItIs) {
    viewer::Pacer pacer(30);
    int moments = 0;
    for (int frame = 0; frame < 90; ++frame) {
        pacer.speed = frame / 10;
        pacer.run(sandbox, 0.1, infinity);
        moments += sandbox.simulation().state().before_cut ? 1 : 0;
    }
    Simulation unwatched(sandbox.simulation().setup(), {});
    unwatched.run_until(sandbox.time());
    EXPECT_GT(moments, 0);
    EXPECT_GT(sandbox.time(), 600);
    EXPECT_TRUE(sandbox.simulation().setup().commands.empty());
    EXPECT_TRUE(sandbox.simulation().state() == unwatched.state());
}

TEST_F(Sandboxes, ThePacerKeepsItsSpeedAndDoesNotRushAfterASlowFrame) {
    viewer::Pacer pacer(60);
    pacer.short_ticks = true;
    pacer.speed = 4;
    ASSERT_EQ(viewer::speeds.at(pacer.speed), 10);
    for (int frame = 0; frame < 120; ++frame) pacer.run(sandbox, 1.0 / 60, infinity);
    EXPECT_NEAR(sandbox.time(), 20, 0.2);
    EXPECT_NEAR(pacer.achieved(), 10, 0.3);
    pacer.run(sandbox, 60, infinity);
    EXPECT_NEAR(sandbox.time(), 25, 0.3);
    pacer.step(sandbox);
    const double paused = sandbox.time();
    pacer.run(sandbox, 1, infinity);
    EXPECT_EQ(sandbox.time(), paused);
}

TEST_F(Sandboxes, ZoomAndPanKeepTheGroundUnderThePointer) {
    const glm::dvec3 grip(middle.x + 60, middle.y + 30,
                          surface_height(sandbox.world(), {middle.x + 60, middle.y + 30}));
    Camera camera{{middle.x, middle.y, surface_height(sandbox.world(), middle)}, 400, 1, 0.6};
    const glm::dvec2 spot = camera.spot_of(grip, 1.5).value_or(glm::dvec2(-1));
    const auto misses = [&](glm::dvec2 wanted) {
        viewer::settle(camera, sandbox.world());
        return glm::distance(camera.spot_of(grip, 1.5).value_or(glm::dvec2(9)), wanted);
    };
    viewer::zoom(camera, grip, 0.5);
    EXPECT_LT(misses(spot), 1e-4);
    viewer::pan(camera, grip, {0.3, 0.6}, 1.5);
    EXPECT_LT(misses({0.3, 0.6}), 1e-4);
    viewer::fly(camera, {0, 0, -50});
    viewer::settle(camera, sandbox.world());
    EXPECT_GT(camera.eye().z, surface_height(sandbox.world(), {camera.eye().x, camera.eye().y}));
}

TEST(Governors, FindTheQualityThatHoldsTheRateButKeepAFloor) {
    const auto settled = [](double seconds_per_pixel) {
        viewer::Governor governor(0.1, false);
        for (int frame = 0; frame < 200; ++frame) {
            const Quality quality = governor.quality(1280, 720);
            const double seconds = seconds_per_pixel * quality.width * quality.height;
            governor.learn(seconds, seconds);
        }
        return governor.quality(1280, 720);
    };
    EXPECT_EQ(settled(1e-8), (Quality{1280, 720}));
    const Quality middling = settled(3e-7);
    EXPECT_NEAR(3e-7 * middling.width * middling.height, 0.085, 0.015);
    EXPECT_EQ(std::pair(settled(1).width, settled(1).height), std::pair(480, 270));
    EXPECT_FALSE(middling.hurried);
    EXPECT_TRUE(settled(1).hurried);
}

}  // namespace scoria::test
