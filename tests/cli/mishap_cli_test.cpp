#include <unistd.h>

#include <csignal>

#include "core/error.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "io/raster_file.hpp"
#include "scenario/text_file.hpp"
#include "support/program.hpp"

namespace scoria::test {
namespace {

struct Mishaps : Program {
    static Words long_run(const std::string& folder) {
        return {"run",       "small.toml",
                "-o",        folder,
                "--resume",  "--no-pictures",
                "--backend", "cpu",
                "--threads", "1",
                "--set",     "duration=12 h",
                "--set",     "vent.0.rate=2",
                "--set",     "output.checkpoint_interval=0.02"};
    }

    // `limit` is a shell command, after which Scoria runs.
    Exit run_after(const std::string& limit, const Words& arguments) {
        Words command = {"bash", "-c", limit + R"( && exec "$@")", "-", SCORIA_PROGRAM};
        command.insert(command.end(), arguments.begin(), arguments.end());
        return finish(spawn(command, ""));
    }

    void expect_to_resume(const std::string& folder) {
        const Exit resumed = run(long_run(folder));
        ASSERT_EQ(resumed.status, 0) << resumed.errors;
        ASSERT_EQ(run(long_run("whole")).status, 0);
        EXPECT_TRUE(identical(read_raster(scratch / folder / "thickness.tif").raster,
                              read_raster(scratch / "whole/thickness.tif").raster));
    }

    void kill_soon_after_a_checkpoint(const std::string& folder, double seconds) {
        const pid_t child = start(long_run(folder));
        for (int wait = 0; wait < 6000 && !std::filesystem::exists(scratch / folder / "checkpoint.h5");
             ++wait)
            usleep(5000);
        usleep(static_cast<useconds_t>(1e6 * seconds));
        kill(child, SIGKILL);
        finish(child);
    }
};

}  // namespace

TEST_F(Mishaps, ARunThatIsKilledAgainAndAgainEndsAsAnUnbrokenOne) {
    for (int i = 0; i < 10; ++i) kill_soon_after_a_checkpoint("killed", 0.4 * random_unit(5, i, 0));
    expect_to_resume("killed");
}

TEST_F(Mishaps, AFullDiskIsNamedAndLeavesTheLastCheckpoint) {
    kill_soon_after_a_checkpoint("full", 0);
    const std::uintmax_t size = std::filesystem::file_size(scratch / "full/checkpoint.h5");
    const Exit stopped = run_after("ulimit -f 16", long_run("full"));
    EXPECT_EQ(stopped.status, 1);
    EXPECT_TRUE(mentions(stopped.errors, {"cannot write", "checkpoint.h5"}));
    EXPECT_EQ(std::filesystem::file_size(scratch / "full/checkpoint.h5"), size);
    expect_to_resume("full");
}

// With many sets flow.nc is the largest file, so a limit on size strikes there.
TEST_F(Mishaps, NoRoomForTheNetcdfFileIsAnErrorThatLosesNothing) {
    const auto command = [](const std::string& folder) {
        return Words{
            "run",   "small.toml",  "-o",    folder,          "--no-pictures", "--backend",           "cpu",
            "--set", "duration=2h", "--set", "vent.0.rate=9", "--set",         "output.interval=2min"};
    };
    ASSERT_EQ(run(command("whole")).status, 0);
    const std::uintmax_t room = std::filesystem::file_size(scratch / "whole/flow.nc") * 95 / 100;
    ASSERT_GT(room, std::filesystem::file_size(scratch / "whole/checkpoint.h5"));
    const Exit stopped = run_after("ulimit -f " + std::to_string(room / 1024), command("full"));
    EXPECT_EQ(stopped.status, 1);
    EXPECT_TRUE(mentions(stopped.errors, {"cannot write", "flow.nc"}));
    const Exit resumed = run(command("full"));
    EXPECT_EQ(resumed.status, 0);
    EXPECT_TRUE(mentions(resumed.errors, {"Resuming at"}));
}

TEST_F(Mishaps, AReadOnlyFolderIsNamedAndResumesOnceItIsWritable) {
    kill_soon_after_a_checkpoint("locked", 0);
    std::filesystem::permissions(scratch / "locked",
                                 std::filesystem::perms::owner_read | std::filesystem::perms::owner_exec);
    Words command = long_run("locked");
    command.insert(command.begin(), SCORIA_PROGRAM);
    if (geteuid() == 0) command.insert(command.begin(), {"setpriv", "--bounding-set=-dac_override"});
    const Exit stopped = finish(spawn(command, ""));
    std::filesystem::permissions(scratch / "locked", std::filesystem::perms::owner_all);
    EXPECT_NE(stopped.status, 0);
    EXPECT_TRUE(mentions(stopped.errors, {"locked", "Permission denied"}));
    expect_to_resume("locked");
}

TEST_F(Mishaps, ATruncatedCheckpointIsRefusedByName) {
    kill_soon_after_a_checkpoint("cut", 0);
    std::filesystem::resize_file(scratch / "cut/checkpoint.h5",
                                 std::filesystem::file_size(scratch / "cut/checkpoint.h5") / 2);
    const Exit refused = run(long_run("cut"));
    EXPECT_EQ(refused.status, 2);
    EXPECT_TRUE(mentions(refused.errors, {"cut/checkpoint.h5"}));
}

TEST_F(Mishaps, TooFewAddressesForAMapEndInAMessage) {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
    GTEST_SKIP() << "a sanitizer reserves terabytes of addresses, so it cannot start under the cap";
#endif
    // Down from a limit that is ample, to the first that is not.
    Exit ended{};
    for (int megabytes = 600; ended.status == 0; megabytes -= megabytes > 400 ? 100 : 10) {
        ended = run_after(fmt::format("ulimit -v {}", 1024 * megabytes),
                          {"run", "small.toml", "--overwrite", "--no-scene", "--backend", "cpu", "--threads",
                           "1", "--set", "duration=10"});
    }
    EXPECT_EQ(ended.status, 1);
    EXPECT_TRUE(mentions(ended.errors, {"memory"}));
}

TEST_F(Mishaps, WhatIsOverALimitIsRefusedWithinAGigabyte) {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
    GTEST_SKIP() << "a sanitizer reserves terabytes of addresses, so it cannot start under the cap";
#endif
    std::filesystem::resize_file(scratch.write("huge.csv", "time,rate\n"), std::uintmax_t{3} << 30U);
    std::string vents = read_text_file(scenario, "");
    for (int i = 0; i < 10000; ++i) vents += "[[vent]]\nposition = [500105, 4179805]\nrate = 1\n";
    scratch.write("vents.toml", vents);
    for (const auto& [source, setting, word] :
         {std::tuple{"small.toml", "terrain.cell_size=0.01", "100 million"},
          {"fournaise", "terrain.cell_size=0.1", "100 million"},
          {"small.toml", "vent.0.rate={ file = 'huge.csv' }", "limit"},
          {"vents.toml", "seed=1", "10000"},
          {"island", "particles.most=3000000", "particles.most"},
          {"cone", "tephra.parcels=1000000000", "tephra.parcels"},
          {"forest", "blocks.trees=1000000", "blocks.trees"}}) {
        const Exit refused = run_after("ulimit -d 1000000", {"run", source, "--set", setting});
        EXPECT_EQ(refused.status, 2) << setting;
        EXPECT_TRUE(mentions(refused.errors, {word}));
    }
}

}  // namespace scoria::test
