#include "viewer/marks.hpp"
#include "viewer/pacer.hpp"
#include "viewer/sandboxes.hpp"

namespace scoria::test {
namespace {

class Timelines : public EruptingSandboxes {
protected:
    // With a keyframe after every step, as far as the memory goes.
    void open(double megabytes) {
        const std::vector<std::string> keys = {fmt::format("viewer.memory={}", megabytes)};
        sandbox = Sandbox(open_source(file.string(), keys), {}, 0);
    }

    // Of a run that nobody watched, and that had all its edits from the start.
    static bool is_as_if_unwatched(const Simulation& seen) {
        Simulation unwatched(seen.setup(), {});
        unwatched.run_until(seen.time());
        return unwatched.state().layers == seen.state().layers &&
               unwatched.state().pools == seen.state().pools;
    }

    void build_barrier() {
        sandbox.add_event({.height = 20, .line = {500160, 4179700, 500160, 4179900}, .width = 10});
    }

    [[nodiscard]] std::vector<std::string> marks() const {
        std::vector<std::string> all;
        for (const viewer::Mark& mark : marks_of(sandbox.branch()))
            all.push_back(fmt::format("{} {}", mark.time, mark.name()));
        return all;
    }
};

}  // namespace

TEST_F(Timelines, AnyMomentHasTheStateThatTheRunHadThenWithinAnyBudget) {
    for (const double megabytes : {0.0, 1.5, 500.0}) {
        open(megabytes);
        sandbox.open_vent({middle}, 3, 1e5);
        std::vector<State> seen = {sandbox.simulation().state()};
        for (int i = 0; i < 12; ++i) {
            take(3);
            if (i % 2 == 0) sandbox.run_until(sandbox.time() + 0.3);
            seen.push_back(sandbox.simulation().state());
        }
        for (std::size_t jump = 0; jump < 8; ++jump) {
            const State& then = seen.at(jump * 5 % seen.size());
            sandbox.go_to(then.clock.time);
            EXPECT_TRUE(sandbox.simulation().state() == then)
                << megabytes << " MB, " << then.clock.time << " s";
        }
        EXPECT_LE(sandbox.remembered_bytes(), 1e6 * megabytes);
        EXPECT_GE(sandbox.remembered_bytes(), std::min(1e6, 1e6 * megabytes));
        EXPECT_EQ(sandbox.branch().last, seen.back().clock.time);
    }
}

TEST_F(Timelines, AJumpStartsFromTheNearestKeyframe) {
    open(500);
    take(30);
    const double then = sandbox.time();
    take(30);
    const double end = sandbox.time();
    for (const double time : {then, end, 0.0}) {
        sandbox.go_to(time, 0);
        EXPECT_EQ(sandbox.time(), time) << "with no time to simulate in";
    }
    sandbox.go_to(end + 1000, 0);
    EXPECT_EQ(sandbox.aim(), end + 1000);
    EXPECT_TRUE(sandbox.catch_up(infinity));
    EXPECT_EQ(sandbox.time(), end + 1000);
    EXPECT_GT(sandbox.series().size(), 10U) << "the plots follow the way there";
    EXPECT_FALSE(sandbox.unsaved());
}

TEST_F(Timelines, EditsOfAnyPastReplayBitForBit) {
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        open(seed % 2 == 0 ? 2 : 500);
        take(30);
        for (int turn = 0; turn < 16; ++turn) {
            edit_at_random(seed, turn);
            const double draw = random_unit(seed, turn, 8);
            if (turn % 4 == 1) sandbox.go_to(draw * sandbox.branch().last);
            if (turn % 4 == 2) sandbox.go_to(previous_mark(sandbox.branch(), sandbox.time()));
            if (turn % 7 == 6) sandbox.swap_branches();
            if (turn % 4 != 0) ASSERT_TRUE(is_as_if_unwatched(sandbox.simulation())) << seed << " " << turn;
        }
        take(20);
        sandbox.save_scenario(scratch / "drawn.toml", {});
        EXPECT_TRUE(same_flow(replayed(scratch / "drawn.toml"), sandbox.simulation().state())) << seed;
    }
}

TEST_F(Timelines, FountainsAndBlastsOfAnyPastReplayBitForBit) {
    open(500);
    take(20);
    for (int turn = 0; turn < 16; turn += 2) {
        stir(turn, random_unit(1, turn, 0));
        take(6);
        sandbox.go_to(turn % 4 == 0 ? previous_mark(sandbox.branch(), sandbox.time())
                                    : 0.9 * sandbox.branch().last);
        take(2);
        ASSERT_TRUE(is_as_if_unwatched(sandbox.simulation())) << turn;
    }
}

TEST_F(Timelines, AnEditOfThePastKeepsTheFutureThatItReplacesAsTheOtherBranch) {
    sandbox.run_until(1500);
    const State without = sandbox.simulation().state();
    sandbox.add_event(mound({500500, 4179900}, 20, 1));
    EXPECT_FALSE(sandbox.has_other_branch()) << "an edit of the present";
    sandbox.undo();
    sandbox.go_to(30);
    build_barrier();
    EXPECT_EQ(sandbox.branch().last, 30);

    sandbox.show_other_branch(true);
    viewer::Pacer pacer(30);
    pacer.speed = 8;
    while (sandbox.time() < 700) {
        pacer.run(sandbox, 0.1, infinity);
        ASSERT_EQ(sandbox.shown_branch()->time(), sandbox.time());
    }
    sandbox.go_to(1500);
    sandbox.measure_flow();
    const State with = sandbox.simulation().state();
    EXPECT_TRUE(sandbox.shown_branch()->simulation().state() == without);
    EXPECT_LT(sandbox.series().back().runout, 0.8 * sandbox.shown_branch()->series().back().runout);

    sandbox.swap_branches();
    EXPECT_TRUE(sandbox.simulation().state() == without);
    EXPECT_TRUE(sandbox.shown_branch()->simulation().state() == with);
    sandbox.save_scenario(scratch / "without.toml", {});
    EXPECT_TRUE(sandbox.unsaved()) << "the barrier is in no file";
    sandbox.save_other_scenario(scratch / "with.toml");
    EXPECT_FALSE(sandbox.unsaved());
    EXPECT_TRUE(same_flow(replayed(scratch / "with.toml"), with));

    ASSERT_TRUE(sandbox.undo());
    EXPECT_FALSE(sandbox.has_other_branch());
    EXPECT_EQ(sandbox.branch().last, 1500);
    sandbox.go_to(1500);
    EXPECT_TRUE(sandbox.simulation().state() == without);
}

TEST_F(Timelines, AnEditIsUnsavedUntilABranchThatHoldsItIsSaved) {
    take(10);
    build_barrier();
    sandbox.keep_as_other_branch();
    sandbox.swap_branches();
    sandbox.keep_as_other_branch();
    EXPECT_TRUE(sandbox.unsaved());
    sandbox.add_event(mound(middle, 30, 1));
    sandbox.swap_branches();
    sandbox.change("terrain.cell_size", "20");
    sandbox.save_scenario(scratch / "coarse.toml", {});
    EXPECT_TRUE(sandbox.unsaved()) << "the mound";
    sandbox.save_other_scenario(scratch / "mound.toml");
    EXPECT_FALSE(sandbox.unsaved());
}

TEST_F(Timelines, OnlyTheFutureOfASavedWorldGoesToItsFolderUnasked) {
    sandbox.run_until(100);
    sandbox.save_world(scratch / "world", {}, false);
    build_barrier();
    sandbox.run_until(110);
    EXPECT_TRUE(sandbox.is_saved_to_its_folder());
    sandbox.go_to(50);
    build_barrier();
    sandbox.run_until(120);
    EXPECT_FALSE(sandbox.is_saved_to_its_folder());
    sandbox.swap_branches();
    EXPECT_TRUE(sandbox.is_saved_to_its_folder());
    sandbox.restart();
    sandbox.run_until(120);
    EXPECT_FALSE(sandbox.is_saved_to_its_folder());
}

TEST_F(Timelines, SettingsKeepTheirOrderInTimeWhateverTheOrderOfTheEdits) {
    sandbox.run_until(100);
    sandbox.change("solver.tick", "5");
    sandbox.go_to(50);
    sandbox.change("solver.tick", "7");
    sandbox.go_to(20);
    build_barrier();
    sandbox.limit_tick(infinity);
    EXPECT_EQ(sandbox.branch().setup.commands.size(), 3U);
    sandbox.restart();
    EXPECT_EQ(sandbox.world().solver().tick, 5);
}

TEST_F(Timelines, AVentThatWasChangedLaterIsStillOneVentAndShutsForGood) {
    const std::size_t first = sandbox.open_vent({middle}, 2, 1e5);
    sandbox.shut_vent(0);
    sandbox.run_until(20);
    const std::size_t second = sandbox.change_vent(first, "rate", "5");
    sandbox.run_until(40);
    const std::size_t third = sandbox.change_vent(second, "rate", "9");
    EXPECT_EQ(sandbox.first_piece_of(third), first);
    sandbox.go_to(10);
    EXPECT_FALSE(sandbox.is_open(second) || sandbox.is_open(third));
    sandbox.shut_vent(first);
    sandbox.go_to(60);
    EXPECT_NEAR(sandbox.world().ledger.erupted, 2 * 10, 1e-3);
    EXPECT_TRUE(is_as_if_unwatched(sandbox.simulation()));
}

TEST_F(Timelines, AStretchedSupplyIsWatchedAndNotEdited) {
    sandbox = Sandbox(open_source(file.string(), std::vector<std::string>{"duration_scale=0.5"}), {});
    take(10);
    EXPECT_TRUE(refuses([&] { sandbox.shut_vent(0); }, {"duration_scale=1"}));
    EXPECT_FALSE(sandbox.unsaved());
}

TEST_F(Timelines, AJumpKeepsEveryRowOfALongRun) {
    run_scenario(load_scenario(file.string(), std::vector<std::string>{"duration=4100", "solver.tick=1",
                                                                       "vent.0.rate=0.01"}),
                 {.folder = scratch / "run", .backend = BackendRequest::cpu, .pictures = false});
    sandbox = Sandbox(open_source((scratch / "run").string()), {});
    const std::size_t rows = sandbox.series().size();
    sandbox.go_to(10.5);
    sandbox.measure_flow();
    sandbox.go_to(4100);
    EXPECT_GT(rows, 4000U);
    EXPECT_GT(sandbox.series().size(), rows);
}

TEST_F(Timelines, EveryEditIsUndoneHoweverManyThereAre) {
    open(0);
    take(5);
    const State before = sandbox.simulation().state();
    for (int i = 0; i < 150; ++i) sandbox.add_event(mound(middle, 30, 0.1));
    sandbox.change("terrain.cell_size", "20");
    int undone = 0;
    while (sandbox.undo()) ++undone;
    EXPECT_EQ(undone, 151);
    EXPECT_TRUE(sandbox.simulation().state() == before);
}

TEST_F(Timelines, PlayingThePastAgainKeepsItsTicksAndItsEdits) {
    viewer::Pacer pacer(30);
    const auto play = [&](double until) {
        while (sandbox.time() < until) pacer.run(sandbox, 0.1, infinity);
    };
    play(20);
    pacer.short_ticks = true;
    play(40);
    build_barrier();
    play(60);
    const std::string document = sandbox.scenario().document.toml();
    sandbox.go_to(0);
    pacer.short_ticks = false;
    play(55);
    EXPECT_EQ(sandbox.scenario().document.toml(), document);
    play(80);
    EXPECT_EQ(sandbox.world().solver().tick, sandbox.scenario().settings.get<SolverSettings>().tick);
}

TEST_F(Timelines, MarksNameWhatHappensAndKeysGoFromOneToTheNext) {
    sandbox.run_until(10);
    build_barrier();
    sandbox.run_until(20);
    const std::size_t vent = sandbox.change_vent(0, "rate", "7");
    sandbox.run_until(30);
    sandbox.change("lava.viscosity", "900");
    sandbox.shut_vent(vent);
    sandbox.run_until(45);
    EXPECT_EQ(marks(), (std::vector<std::string>{"0 A vent opens", "10 A barrier", "20 A vent changes",
                                                 "30 A vent shuts", "30 New settings: Lava"}));
    EXPECT_EQ(previous_mark(sandbox.branch(), 30), 20);
    EXPECT_EQ(next_mark(sandbox.branch(), 10), 20);
    EXPECT_EQ(next_mark(sandbox.branch(), 30), 45);
}

TEST_F(Timelines, AResultFolderGoesBackToItsStartAndIsNotSavedOverByItsPast) {
    run_scenario(load_scenario(file.string(), std::vector<std::string>{"duration=333.3"}),
                 {.folder = scratch / "run", .backend = BackendRequest::cpu, .pictures = false});
    sandbox = Sandbox(open_source((scratch / "run").string()), {});
    const State saved = sandbox.simulation().state();
    sandbox.save_world(scratch / "run", {}, false);
    sandbox.go_to(100);
    EXPECT_TRUE(is_as_if_unwatched(sandbox.simulation()));
    EXPECT_LE(sandbox.series().back().time, 100);
    EXPECT_FALSE(sandbox.is_saved_to_its_folder());
    sandbox.go_to(333.3, 0);
    EXPECT_TRUE(sandbox.simulation().state() == saved);
}

TEST_F(Timelines, AFolderOfAnEarlierModelOfLavaHasNoPastToShow) {
    sandbox = Sandbox(open_source(SCORIA_SOURCE "/tests/data/release/run"), {});
    const State saved = sandbox.simulation().state();
    take(5);
    sandbox.go_to(0);
    EXPECT_GT(saved.clock.time, 0);
    EXPECT_TRUE(sandbox.simulation().state() == saved);
}

}  // namespace scoria::test
