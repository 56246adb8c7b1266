#include "run/run.hpp"

#include <thread>

#include <unistd.h>

#include <numeric>

#include "io/checkpoint.hpp"
#include "io/files.hpp"
#include "io/raster_file.hpp"
#include "run/folder/result_folder.hpp"
#include "support/support.hpp"

namespace scoria::test {
namespace {

namespace fs = std::filesystem;
using Overrides = std::vector<std::string>;

class Runs : public testing::Test {
protected:
    RunOutcome run(const std::string& folder, const Overrides& overrides = {}) {
        options.folder = scratch / folder;
        return run_scenario(load_scenario(scenario, overrides), options);
    }

    testing::AssertionResult is_refused(const std::string& folder, const Overrides& overrides,
                                        std::initializer_list<std::string_view> parts) {
        return refuses([&] { run(folder, overrides); }, parts);
    }

    void expect_same_results(const std::string& one, const std::string& other) {
        for (const char* const name :
             {"thickness.tif", "temperature.tif", "arrival_time.tif", "outline.geojson", "timeseries.csv"}) {
            EXPECT_TRUE(read_file(scratch / one / name) == read_file(scratch / other / name)) << name;
        }
        EXPECT_TRUE(read_checkpoint(scratch / one / "checkpoint.h5").state.layers ==
                    read_checkpoint(scratch / other / "checkpoint.h5").state.layers);
    }

    Scratch scratch;
    fs::path scenario = write_small_scenario(scratch);
    RunOptions options{.folder = "", .backend = BackendRequest::cpu, .threads = 1, .pictures = false};
};

}  // namespace

TEST_F(Runs, RastersHoldTheEruptedVolumeOnTheDemsGrid) {
    EXPECT_DOUBLE_EQ(run("out").flow.erupted, 4 * 900 + 2 * 900);
    const LabelledRaster thickness = read_raster(scratch / "out/thickness.tif");
    const Raster terrain = read_raster(scratch / "out/terrain.tif").raster;
    const Raster temperature = read_raster(scratch / "out/temperature.tif").raster;
    const Raster dem = small_dem();
    double volume = 0;
    for (std::size_t i = 0; i < dem.values.size(); ++i) {
        volume += 100 * thickness.raster.values.at(i);
        ASSERT_NEAR(terrain.values[i], dem.values[i] + thickness.raster.values[i], 1e-4);
    }
    EXPECT_NEAR(volume, 5400, 0.01);
    EXPECT_EQ(thickness.label.unit, "m");
    EXPECT_EQ(thickness.raster.grid.west, dem.grid.west);
    EXPECT_NEAR(temperature.at(10, 19), 1140, 5);
    EXPECT_FALSE(temperature.has_data(0, 0));
    EXPECT_TRUE(read_file(scratch / "out/timeseries.csv").starts_with("time_s,erupted_m3,area_m2,runout_m,"));
}

TEST_F(Runs, AnInterruptedRunResumesBitForBitOnBothBackEnds) {
    for (const BackendRequest backend : {BackendRequest::cpu, BackendRequest::gpu}) {
        options = {.folder = "", .backend = backend, .overwrite = true, .pictures = false};
        run("whole");
        options.on_progress = [](double time) { return time < 700; };
        EXPECT_FALSE(run("broken").finished);
        options = {.folder = "", .resume = true, .pictures = false};
        EXPECT_TRUE(run("broken").finished);
        expect_same_results("whole", "broken");
    }
}

TEST_F(Runs, ResumingToALongerDurationOrWritingSeriesChangesNothing) {
    run("whole");
    options.resume = true;  // with no checkpoint yet, it starts afresh
    for (const char* const duration :
         {"duration=333", "duration=333", "duration=20 min", "duration=30 min"}) {
        run("pieces", {duration, "output.interval=250"});
    }
    expect_same_results("whole", "pieces");
    EXPECT_EQ(std::distance(fs::directory_iterator(scratch / "pieces/series"), {}), 10 * 7);
    run("short", {"duration=750"});
    EXPECT_TRUE(identical(read_raster(scratch / "pieces/series/thickness_000000750s.tif").raster,
                          read_raster(scratch / "short/thickness.tif").raster));
}

TEST_F(Runs, ARunThatDiesResumesFromItsPeriodicCheckpoint) {
    run("whole");
    options.on_progress = [this](double) {
        return fs::exists(scratch / "died/checkpoint.h5") ? throw std::runtime_error("killed")
                                                          : usleep(1000) == 0;
    };
    EXPECT_THROW(run("died", {"output.checkpoint_interval=0.03"}), std::runtime_error);
    options = {.folder = "", .resume = true, .pictures = false};
    run("died");
    expect_same_results("whole", "died");
}

TEST_F(Runs, ResumeRefusesANewPastAndTakesANewFuture) {
    run("out");
    options.resume = true;
    EXPECT_TRUE(is_refused("out", {"lava.density=2000"}, {"lava.density", "2000"}));
    EXPECT_TRUE(is_refused("out", {"vent.0.rate=4"}, {"vent.0.rate"}));
    EXPECT_TRUE(is_refused("out", {"vent.0.position=[500205,4179805]"}, {"vent.0.position"}));
    EXPECT_TRUE(is_refused("out", {"terrain.cell_size=20"}, {"terrain"}));
    EXPECT_TRUE(is_refused("out", {"duration=10 min"}, {"already at 30 min"}));
    scratch.write("rates.csv", "start,end,rate\n0,900,4\n900,1800,2\n1800,3600,1\n");
    const Overrides future = {"duration=1h", "vent.1.position=[500305,4179705]", "vent.1.rate=1",
                              "vent.1.start=45min"};
    EXPECT_NEAR(run("out", future).flow.erupted, 5400 + 1800 + 900, 1e-6);
}

TEST_F(Runs, ABranchTakesNewRatesFromThenOnAndCanBeResumedAndRepeated) {
    run("trunk");
    const std::string from = "start_from=" + toml_string((scratch / "trunk").string());
    EXPECT_NEAR(run("whole", {from, "vent.0.rate=1", "duration=1h"}).flow.erupted, 5400 + 1800, 1e-6);
    EXPECT_TRUE(is_refused("other", {from, "terrain.cell_size=20"}, {"cannot branch", "terrain"}));
    EXPECT_FALSE(fs::exists(scratch / "other"));
    run("pieces", {from, "vent.0.rate=1", "duration=45min"});
    fs::remove_all(scratch / "trunk");
    options.resume = true;
    run("pieces", {"vent.0.rate=1", "duration=1h"});
    expect_same_results("whole", "pieces");
    scenario = scratch / "pieces/scenario.toml";
    run("again");
    expect_same_results("whole", "again");
}

TEST_F(Runs, AResultFolderRepeatsItsRunWhereverItIsMoved) {
    run("out", {"terrain.cell_size=15", "lava.temperature=1120C"});
    fs::rename(scratch / "out", scratch / "moved");
    fs::remove(scratch / "dem.tif");
    fs::remove(scratch / "rates.csv");
    scenario = scratch / "moved/scenario.toml";
    run("again");
    expect_same_results("moved", "again");
    options.overwrite = true;  // onto itself, which must keep its inputs
    run("moved");
    expect_same_results("moved", "again");
    run("moved");
}

TEST_F(Runs, OnlyOverwriteReplacesADifferentScenarioAndOnlyScoriasFiles) {
    run("out", {"output.interval=10min"});
    const std::string first = read_file(scratch / "out/thickness.tif");
    run("out");
    EXPECT_TRUE(is_refused("out", {"vent.0.rate=9"}, {"different scenario", "--overwrite"}));
    EXPECT_TRUE(read_file(scratch / "out/thickness.tif") == first);
    scratch.write("out/notes.txt", "mine");
    options.overwrite = true;
    run("out", {"vent.0.rate=9"});
    EXPECT_FALSE(read_file(scratch / "out/thickness.tif") == first);
    EXPECT_FALSE(fs::exists(scratch / "out/series"));
    EXPECT_EQ(read_file(scratch / "out/notes.txt"), "mine");
}

TEST_F(Runs, ARefusedRunOverwritesNothing) {
    run("out");
    const std::string before = read_file(scratch / "out/thickness.tif");
    options.overwrite = true;
    EXPECT_TRUE(is_refused("out", {"spring.0={ position = [0, 0], rate = 1 }"}, {"spring"}));
    EXPECT_TRUE(read_file(scratch / "out/thickness.tif") == before);
}

TEST_F(Runs, InputsAndStrangersFilesAreNeverReplaced) {
    run("out");
    options.overwrite = true;
    EXPECT_TRUE(is_refused("out", {"terrain.dem=" + toml_string((scratch / "out/terrain.tif").string())},
                           {"terrain.tif", "is an input"}));
    EXPECT_TRUE(is_refused("out", {"start_from=" + toml_string((scratch / "out").string())},
                           {"checkpoint.h5", "is an input"}));
    scratch.write("theirs/terrain.tif", "a survey");
    EXPECT_TRUE(is_refused("theirs", {}, {"terrain.tif", "not a result"}));
    EXPECT_TRUE(is_refused("dem.tif", {}, {"is a file"}));
    const ResultFolder held(scratch / "out");
    EXPECT_TRUE(is_refused("out", {}, {"locked"}));
}

TEST_F(Runs, VentsArePlacedByLongitudeAndLatitudeOrRefusedWithAHint) {
    run("by_position");
    run("by_lonlat", {"vent.0.lonlat=[15.001192, 37.765572]"});
    EXPECT_TRUE(identical(read_raster(scratch / "by_position/thickness.tif").raster,
                          read_raster(scratch / "by_lonlat/thickness.tif").raster));
    EXPECT_TRUE(is_refused("bad", {"vent.0.lonlat=[37.765572, 15.001192]"},
                           {"off the DEM", "longitude comes first"}));
    EXPECT_TRUE(
        is_refused("bad", {"vent.0.position=[15.001192, 37.765572]"}, {"500000 to 500600", "lonlat"}));
    EXPECT_FALSE(fs::exists(scratch / "bad"));
}

TEST_F(Runs, WarnOfLavaOffTheMap) {
    std::string warnings;
    options.on_warning = [&warnings](const std::string& text) { warnings += text; };
    run("plain");
    EXPECT_EQ(warnings, "");
    EXPECT_GT(run("coast", {"vent.0.position=[500525,4179805]", "vent.0.rate=30"}).flow.left_domain, 0);
    EXPECT_TRUE(mentions(warnings, {"left the map", "lower bound"}));
    EXPECT_TRUE(mentions(read_file(scratch / "coast/summary.json"), {"left the map"}));
}

TEST_F(Runs, AFountainResumesBitForBitAndKeepsItsTephraApart) {
    const Overrides fountain = {"vent.0.pressure=0.2MPa", "vent.0.gas=0.003", "vent.0.cycle=pulsed",
                                "wind.speed=5", "output.interval=200"};
    const auto lasting = [&](const char* duration, const char* more = "seed=1") {
        Overrides all = fountain;
        all.insert(all.end(), {duration, more});
        return all;
    };
    const Measures flow = run("whole", lasting("duration=500")).flow;
    run("parts", lasting("duration=233"));
    options.resume = true;
    EXPECT_TRUE(is_refused("parts", lasting("duration=500", "vent.0.gas=0.001"), {"vent.0.gas", "past"}));
    EXPECT_TRUE(is_refused("parts", lasting("duration=500", "wind.speed=1"), {"wind.speed", "past"}));
    EXPECT_TRUE(is_refused("parts", lasting("duration=500", "seed=2"), {"seed", "past"}));
    run("parts", lasting("duration=500"));
    expect_same_results("whole", "parts");
    EXPECT_TRUE(read_checkpoint(scratch / "whole/checkpoint.h5").state.pools ==
                read_checkpoint(scratch / "parts/checkpoint.h5").state.pools);

    const auto volume_in = [&](const char* name) {
        const Raster raster = read_raster(scratch / "whole" / name).raster;
        return std::accumulate(raster.values.begin(), raster.values.end(), 0.0) * raster.grid.cell_area();
    };
    EXPECT_GT(flow.airborne, 1);
    EXPECT_GT(flow.tephra, 500);
    EXPECT_NEAR(volume_in("tephra.tif") * 0.65, flow.tephra, 0.01);
    EXPECT_NEAR(volume_in("thickness.tif"), flow.liquid + flow.solid, 0.01);

    // The recorded scenario repeats it, and a branch may drop the fountain but not change what is heaped.
    scenario = scratch / "whole/scenario.toml";
    options.resume = false;
    run("again");
    expect_same_results("whole", "again");
    scenario = write_small_scenario(scratch);
    const std::string from = "start_from=" + (scratch / "whole").string();
    const Measures branch = run("branch", {from}).flow;
    EXPECT_GT(branch.tephra, 500);
    EXPECT_LT(branch.balance_error, 1e-5);
    EXPECT_TRUE(is_refused("other", {from, "ground.porosity=0.1"}, {"porosity"}));
}

TEST_F(Runs, ALavaRunCanBeBranchedIntoAFountain) {
    run("lava", {"duration=333"});
    EXPECT_FALSE(fs::exists(scratch / "lava/tephra.tif"));
    const Measures flow = run("fountain", {"start_from=" + (scratch / "lava").string(), "vent.0.pressure=1e5",
                                           "vent.0.gas=0.004"})
                              .flow;
    EXPECT_NEAR(flow.erupted, 4 * 900 + 2 * 900, 1e-6);
    EXPECT_GT(flow.tephra, 1000);
    EXPECT_LT(flow.balance_error, 1e-5);
}

TEST_F(Runs, RocksAndTreesResumeBitForBitAndBelongToTheProvenance) {
    const auto lasting = [](const char* duration, const char* more = "seed=1") {
        return Overrides{"blocks.rocks=300", "blocks.trees=200", duration, more};
    };
    const Measures flow = run("whole", lasting("duration=700")).flow;
    run("parts", lasting("duration=333"));
    options.resume = true;
    EXPECT_TRUE(
        is_refused("parts", lasting("duration=700", "blocks.friction=1"), {"blocks.friction", "past"}));
    EXPECT_TRUE(is_refused("parts", lasting("duration=700", "seed=2"), {"seed", "past"}));
    run("parts", lasting("duration=700"));
    expect_same_results("whole", "parts");
    EXPECT_TRUE(read_checkpoint(scratch / "whole/checkpoint.h5").state.pools ==
                read_checkpoint(scratch / "parts/checkpoint.h5").state.pools);
    EXPECT_GT(flow.blocks, 300);
    EXPECT_LT(flow.balance_error, 1e-5);
    EXPECT_TRUE(is_refused("off", {"event.0.time=9", "event.0.position=[0,0]", "event.0.rocks=1"},
                           {"rocks or trees", "off the map"}));
    EXPECT_FALSE(fs::exists(scratch / "off"));
}

// What users have stored must open in every later release.
TEST_F(Runs, AFolderOfFormat5StillResumes) {
    fs::copy(SCORIA_SOURCE "/tests/data/format-5", scratch / "stored", fs::copy_options::recursive);
    const State then = read_checkpoint(scratch / "stored/checkpoint.h5").state;
    scenario = scratch / "stored/scenario.toml";
    options.resume = true;
    const Measures flow = run("stored", {"duration=30"}).flow;
    EXPECT_FALSE(then.pools.at("sph").empty());
    EXPECT_FALSE(then.pools.at("particles").empty());
    EXPECT_NEAR(flow.erupted, 2 * 30 * 0.1, 0.3);
    EXPECT_LT(flow.balance_error, 1e-5);
}

TEST(ResultFolders, WaitForAHolderThatIsLettingGo) {
    const Scratch scratch;
    std::optional<ResultFolder> holder(std::in_place, scratch / "out");
    const std::jthread dying([&holder] {
        std::this_thread::sleep_for(std::chrono::milliseconds(30));
        holder.reset();
    });
    EXPECT_NO_THROW(ResultFolder{scratch / "out"});
}

}  // namespace scoria::test
