#include "run/rerun.hpp"

#include "hazard/ensemble/ensemble.hpp"
#include "io/checkpoint.hpp"
#include "io/gdal_support.hpp"
#include "run/source.hpp"
#include "support/runs.hpp"

namespace scoria::test {
namespace {

struct Reruns : CommandRuns {
    void interrupt_at(double time) {
        options.on_progress = [time](double now) { return now < time; };
    }

    EnsembleOutcome ensemble(const std::string& folder, std::int64_t runs, const Settings& settings = {}) {
        return run_ensemble(scenario, settings,
                            {.folder = scratch / folder,
                             .runs = runs,
                             .threads = 2,
                             .overwrite = options.overwrite,
                             .pictures = false,
                             .resume = options.resume});
    }
};

// What users have stored must open in every later release.
struct ReleasedFolders : Reruns {
    ReleasedFolders() {
        std::filesystem::copy(SCORIA_SOURCE "/tests/data/release", scratch / "",
                              std::filesystem::copy_options::recursive);
        scenario = scratch / "coast.toml";
    }
};

}  // namespace

TEST_F(Reruns, TheSameCommandGoesOnFromTheCheckpointAndThenLeavesTheResultAlone) {
    run("whole");
    for (const bool overwrite : {false, true}) {
        const std::string folder = overwrite ? "overwritten" : "plain";
        options.overwrite = overwrite;
        interrupt_at(700);
        EXPECT_FALSE(run(folder).finished);
        interrupt_at(infinity);
        EXPECT_TRUE(run(folder).finished);
        EXPECT_TRUE(mentions(notes, {"Resuming at"}));
        EXPECT_TRUE(identical(raster(folder + "/thickness.tif"), raster("whole/thickness.tif")));
    }
    options.overwrite = false;
    const std::map<std::string, std::string> before = contents("plain");
    interrupt_at(0);
    EXPECT_TRUE(run("plain").was_finished_before);
    EXPECT_TRUE(contents("plain") == before);
}

TEST_F(Reruns, AFinishedRunGetsWhatItLacks) {
    run("out");
    std::filesystem::remove(scratch / "out/speed.tif");
    EXPECT_FALSE(run("out").was_finished_before);
    EXPECT_TRUE(exists(scratch / "out/speed.tif"));
    run("out", {set_to_file("target.0.file", "t.csv", "name,x,y\nMill,500125,4179805\n")});
    EXPECT_TRUE(mentions(notes, {"Resuming at"}));
    options.pictures = true;
    run("out");
    EXPECT_TRUE(mentions(text("out/report.html"), {"Mill"}));
    const std::map<std::string, std::string> finished = contents("out");
    interrupt_at(100);
    EXPECT_FALSE(run("out", {"output.interval=10min"}).finished);
    EXPECT_TRUE(contents("out") == finished);
    interrupt_at(infinity);
    run("out", {"output.interval=10min"});
    EXPECT_TRUE(exists(scratch / "out/series/thickness_000000600s.tif"));
}

TEST_F(Reruns, UsersFilesSurviveWhateverTheirNames) {
    run("out", {"output.interval=10min"});
    const Settings theirs = {"out/targets.csv",
                             "out/map.png",
                             "out/trials.csv",
                             "out/tephra.tif",
                             "out/series/thickness_000000001s.tif",
                             "out/inputs/rate_0123abcd.csv",
                             "out/members/000001.cbor"};
    for (const std::string& name : theirs) scratch.write(name, "mine");
    options.resume = true;
    run("out", {"duration=40min"});
    options.resume = false;
    options.overwrite = true;
    run("out", {"vent.0.rate=9"});
    ensemble("out", 1);
    for (const std::string& name : theirs) EXPECT_EQ(text(name), "mine") << name;
    EXPECT_FALSE(exists(scratch / "out/series/thickness_000000600s.tif"));
    EXPECT_FALSE(exists(scratch / "out/thickness.tif"));
}

TEST_F(Reruns, AResultThatTheUserHasChangedStopsTheRunBeforeAnythingIsLost) {
    run("out");
    scratch.write("out/outline.geojson", "my own mapping");
    const std::map<std::string, std::string> before = contents("out");
    EXPECT_TRUE(run("out").was_finished_before);
    options.overwrite = true;
    EXPECT_TRUE(is_refused("out", {"vent.0.rate=9"}, {"outline.geojson", "has been changed", "move it"}));
    EXPECT_TRUE(contents("out") == before);
}

TEST_F(Reruns, AFileThatAppearsDuringTheRunIsKeptAndSoIsTheRun) {
    options.on_progress = [this](double) { return !scratch.write("out/timeseries.csv", "mine").empty(); };
    EXPECT_TRUE(is_refused("out", {}, {"timeseries.csv", "not a result"}));
    std::filesystem::rename(scratch / "out/timeseries.csv", scratch / "out/mine.csv");
    interrupt_at(infinity);
    EXPECT_TRUE(run("out").finished);
    EXPECT_TRUE(mentions(notes, {"Resuming at"}));
}

TEST_F(Reruns, AStyleFollowsItsRaster) {
    run("out", {"spring.0={position=[500050,4179650],rate=1}"});
    const std::string weak = text("out/discharge.qml");
    EXPECT_TRUE(exists(scratch / "out/water_depth.qml"));
    options.overwrite = true;
    run("out", {"vent.0.rate=40"});
    EXPECT_NE(text("out/discharge.qml"), weak);
    EXPECT_FALSE(exists(scratch / "out/water_depth.qml"));
}

TEST_F(Reruns, OverviewsAndStatisticsGoWithTheirRaster) {
    run("out", {"output.interval=10min"});
    const Settings caches = {"out/thickness.tif.ovr", "out/thickness.tif.aux.xml", "out/flow.nc.aux.xml",
                             "out/speed.aux", "out/series/roof_000000600s.tif.ovr"};
    for (const std::string& name : caches) scratch.write(name, "EHFA_HEADER_TAG");
    for (const char* const name : {"out/thickness.qml", "out/terrain.aux"}) scratch.write(name, "mine");
    options.overwrite = true;
    run("out", {"vent.0.rate=9"});
    for (const std::string& name : caches) EXPECT_FALSE(exists(scratch / name)) << name;
    for (const char* const name : {"out/thickness.qml", "out/terrain.aux"}) EXPECT_EQ(text(name), "mine");
    scratch.write("out/thickness.tif.ovr", "old");
    int half = 2;
    ASSERT_EQ(
        GDALBuildOverviews(gdal::Dataset(GDALOpen((scratch / "out/speed.tif").c_str(), GA_Update)).get(),
                           "NEAREST", 1, &half, 0, nullptr, nullptr, nullptr),
        CE_None);
    options.resume = true;
    run("out", {"duration=1h"});
    EXPECT_FALSE(exists(scratch / "out/thickness.tif.ovr"));
}

TEST_F(Reruns, AResumedRunKeepsAllThatItWasStartedWith) {
    const Settings start = {R"(vent.1={ position = [500305, 4179705], rate = 1, start = "45 min" })",
                            "lava.temperature=1120C", "output.interval=20min",
                            set_to_file("target.0.file", "t.csv",
                                        "name,kind,x,y\nMill,a,500125,4179805\nBarn,b,500135,4179805\n"),
                            "target.0.where=kind = 'a'"};
    Settings longer = start;
    longer.emplace_back("duration=1h");
    run("whole", longer);
    run("out", start);
    std::filesystem::remove(scratch / "t.csv");
    options.resume = true;
    run("out", {"duration=40min"});
    for (int i = 0; i < 2; ++i) run("out", {"duration=1h"});
    EXPECT_TRUE(run("out").was_finished_before);
    EXPECT_TRUE(identical(raster("out/thickness.tif"), raster("whole/thickness.tif")));
    EXPECT_EQ(text("out/targets.csv"), text("whole/targets.csv"));
    EXPECT_TRUE(exists(scratch / "out/series/thickness_000003600s.tif"));
    EXPECT_EQ(contents("out/inputs").size(), contents("whole/inputs").size());
}

TEST_F(Reruns, AnEditOfTheFileOutranksAKeptSetting) {
    run("out", {"duration=10min"});
    scratch.write("small.toml", "duration = 900\n" + text("small.toml").substr(text("small.toml").find('[')));
    options.resume = true;
    EXPECT_EQ(run("out").flow.time, 900);
}

TEST_F(Reruns, NoStaleMemberEntersAMap) {
    constexpr int runs = 40;
    const Settings varying = {"duration=60", "vent.0.end={ uniform = [1, 60] }"};
    scratch.write("rates.csv", "start,end,rate\n0,60,4\n");
    ensemble("out", runs, varying);
    const std::filesystem::path members = scratch / "out/members";
    std::filesystem::copy(members, scratch / "own");
    ensemble("other", runs, {varying[0], varying[1], "rate_scale=2"});
    for (const std::filesystem::path& stale :
         std::filesystem::directory_iterator(scratch / "other/members")) {
        std::filesystem::copy(stale, members, std::filesystem::copy_options::overwrite_existing);
        EXPECT_TRUE(refuses([&] { ensemble("out", runs, varying); }, {"different scenario", "--overwrite"}))
            << stale;
        std::filesystem::copy(scratch / "own" / stale.filename(), members,
                              std::filesystem::copy_options::overwrite_existing);
    }
    options.resume = true;
    EXPECT_EQ(ensemble("out", runs + 1).reused, runs);
}

TEST_F(Reruns, AnInterruptedEnsembleGoesOnThoughItsCommandSaysOverwrite) {
    const Settings varying = {"duration=60", "rate_scale={ uniform = [1, 2] }"};
    EnsembleOptions broken{
        .folder = scratch / "out", .runs = 400, .threads = 1, .overwrite = true, .pictures = false};
    broken.going = [this] { return !exists(scratch / "out/members/000002.cbor"); };
    EXPECT_FALSE(run_ensemble(scenario, varying, broken).finished);
    options.overwrite = true;
    EXPECT_EQ(ensemble("out", 3, varying).reused, 3);
    EXPECT_EQ(ensemble("out", 3, varying).reused, 0);
}

TEST_F(Reruns, MembersOfABranchGetTheTerrainsErrorExceptUnderItsLava) {
    run("trunk", {"duration=10min"});
    const Settings branch = {"start_from=" + toml_string((scratch / "trunk").string()), "terrain.error=2",
                             "duration=601"};
    EXPECT_EQ(ensemble("chances", 3, branch).done, 3);
    scenario = scratch / "chances/scenario.toml";
    EXPECT_LT(run("member", {"member=1"}).flow.balance_error, 1e-5);
    const Raster surface = raster("member/terrain.tif");
    const Raster lava = raster("member/thickness.tif");
    const Raster before = raster("trunk/thickness.tif");
    const Raster dem = small_dem();
    double near = 0;  // within the trunk's tiles
    for (std::size_t i = 0; i < dem.values.size(); ++i) {
        const double error = std::abs(surface.values[i] - lava.values[i] - dem.values[i]);
        if (before.values[i] > 0) ASSERT_LT(error, 1e-3);
        if (i % 60 < 16 && i / 60 >= 16 && i / 60 < 32) near = std::max(near, error);
    }
    EXPECT_GT(near, 0.5);
    scenario = scratch / "member/scenario.toml";
    run("again");
    EXPECT_TRUE(identical(raster("again/terrain.tif"), surface));
}

TEST_F(ReleasedFolders, ARunOpensAndResumesWithAllThatItWasStartedWith) {
    EXPECT_FALSE(open_source(scratch / "run").setup.sea_level);
    scratch.write("run/map.png", "mine");
    options.resume = true;
    EXPECT_NEAR(run("run", {"rate_scale=1", "duration=30min"}).flow.erupted, 2 * 1800 + 600, 1e-6);
    EXPECT_TRUE(mentions(notes, {"Resuming at 1"}));
    EXPECT_TRUE(mentions(warnings, {"stays dry"}));
    EXPECT_TRUE(mentions(text("run/targets.csv"), {"Mill"}));
    EXPECT_TRUE(exists(scratch / "run/series/thickness_000001800s.tif"));
    EXPECT_EQ(text("run/map.png"), "mine");
}

TEST_F(ReleasedFolders, AnInflatedSheetKeepsItsRoofAndGoesOnRising) {
    const Raster before = raster("sheet/thickness.tif");
    const Raster cores = raster("sheet/tubes.tif");
    const State then = read_checkpoint(scratch / "sheet/checkpoint.h5").state;
    EXPECT_NEAR(6 * std::ranges::max(then.layers.at("squeeze")), 0.5205, 1e-3) << "its head, in metres";
    EXPECT_GT(std::ranges::max(then.layers.at("core_casing")), 0);
    scenario = scratch / "sheet/scenario.toml";
    options.resume = true;
    const Measures flow = run("sheet", {"duration=9h"}).flow;
    EXPECT_TRUE(mentions(notes, {"Resuming at 8"}));
    EXPECT_NEAR(flow.liquid + flow.solid + flow.left_domain, 0.01 * 9 * 3600, 1e-3);
    const Raster after = raster("sheet/thickness.tif");
    int risen = 0;
    for (std::size_t i = 0; i < before.values.size(); ++i)
        risen += cores.values[i] > 0 && after.values[i] > before.values[i] ? 1 : 0;
    EXPECT_GT(risen, 5);
}

TEST_F(ReleasedFolders, OverwriteRemovesOnlyWhatTheReleaseWrote) {
    for (const char* const name : {"run/comparison.png", "run/trials.csv", "run/tephra.tif"})
        scratch.write(name, "mine");
    options.overwrite = true;
    run("run", {"rate_scale=1", "duration=60"});
    for (const char* const name : {"run/comparison.png", "run/trials.csv", "run/tephra.tif"})
        EXPECT_EQ(text(name), "mine");
    for (const char* const name : {"run/scene.png", "run/targets.csv", "run/series"})
        EXPECT_FALSE(exists(scratch / name)) << name;
}

TEST_F(ReleasedFolders, AResultThatWasEditedLaterIsTheUsers) {
    scratch.write("run/targets.csv", text("run/targets.csv") + "My own row\n");
    last_write_time(scratch / "run/targets.csv",
                    last_write_time(scratch / "run/summary.json") + std::chrono::hours(1));
    options.resume = true;
    EXPECT_TRUE(is_refused("run", {"rate_scale=1", "duration=20min"}, {"targets.csv", "move it"}));
}

TEST_F(ReleasedFolders, ABranchRaisesAnOldBarrierToItsNewHeight) {
    run("branch", {"rate_scale=1", "start_from=" + toml_string((scratch / "run").string()),
                   "barrier.0.height=12", "duration=16min"});
    EXPECT_NEAR(raster("branch/terrain.tif").at(20, 20) - raster("coast.asc").at(20, 20), 12, 1e-3);
}

TEST_F(ReleasedFolders, AnEnsembleReusesItsMembers) {
    const std::string first = text("ensemble/members/000000.cbor");
    EXPECT_EQ(ensemble("ensemble", 4).reused, 3);
    EXPECT_EQ(ensemble("ensemble", 5).reused, 4);
    EXPECT_TRUE(text("ensemble/members/000000.cbor") == first);
    EXPECT_EQ(read_raster(scratch / "ensemble/probability.tif").label.metadata.at("SCORIA_MEMBERS"), "5");
}

}  // namespace scoria::test
