// Drives the real window under Xvfb with xdotool.

#include <stb_image.h>
#include <unistd.h>

#include <csignal>
#include <cstring>

#include "core/stopwatch.hpp"
#include "io/checkpoint.hpp"
#include "io/files.hpp"
#include "io/raster_file.hpp"
#include "scenario/scenario.hpp"
#include "support/program.hpp"

namespace scoria::test {
namespace {

namespace fs = std::filesystem;

class RealWindow : public Program {
protected:
    void SetUp() override {
        // A server resets whenever its last client leaves, and drops one that is connecting just then.
        server = spawn(
            {"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "800x450x24"}, "x-");
        ASSERT_TRUE(soon([&] {
            return fs::exists(scratch / "x-stdout") && read_file(scratch / "x-stdout").ends_with('\n');
        }));
        environment = {{"DISPLAY", ":" + std::to_string(std::stoi(read_file(scratch / "x-stdout")))},
                       {"SDL_VIDEODRIVER", "x11"},
                       {"XDG_DATA_HOME", (scratch / "data").string()}};
        // GLX unloads Mesa as the window closes, so its leaks have no name left to be suppressed by.
        environment["ASAN_OPTIONS"] = "detect_leaks=0";
    }

    void TearDown() override {
        kill(server, SIGTERM);
        finish(server, "x-");
    }

    // Waits for a condition. The limit only ends a test that has already failed.
    static bool soon(const std::function<bool()>& condition) {
        for (const Stopwatch waiting; waiting.wall_seconds() < 120; usleep(100000)) {
            if (condition()) return true;
        }
        return false;
    }

    std::string xdotool(const std::string& words) {
        return finish(spawn({"sh", "-c", "xdotool " + words}, "hand-"), "hand-").out;
    }
    std::string title() { return xdotool("search --name Scoria getwindowname"); }
    bool title_gets(std::string_view part) {
        return soon([&] { return title().find(part) != std::string::npos; });
    }

    double time() {
        const std::string words = title();
        return std::stod(words.substr(words.find(" - ") + 3));
    }

    // How many pixels in a square of the screen pass a test of red, green and blue. The default is its
    // middle, between the panels.
    int count_pixels(const std::function<bool(int, int, int)>& test, const std::string& corner = "345,110") {
        const std::string pixels =
            finish(spawn({"ffmpeg", "-v", "error", "-f", "x11grab", "-draw_mouse", "0", "-video_size",
                          "200x200", "-i", environment["DISPLAY"] + "+" + corner, "-frames:v", "1", "-f",
                          "rawvideo", "-pix_fmt", "rgb24", "-"},
                         "eye-"),
                   "eye-")
                .out;
        EXPECT_EQ(pixels.size(), 200U * 200 * 3);
        const auto at = [&](std::size_t i) { return static_cast<unsigned char>(pixels[i]); };
        int count = 0;
        for (std::size_t i = 0; i + 2 < pixels.size(); i += 3)
            count += test(at(i), at(i + 1), at(i + 2)) ? 1 : 0;
        return count;
    }

    pid_t server = 0;
};

bool glows(int red, int /*green*/, int blue) {
    return red > 200 && blue < 110;
}

// A colour of a false-colour view, and not its grey ground or its pale sky.
bool is_on_the_scale(int red, int green, int blue) {
    return std::max({red, green, blue}) - std::min({red, green, blue}) > 50;
}

bool is_cold_in_infrared(int red, int green, int blue) {
    return blue > 60 && blue > 3 * green && blue > red;
}

}  // namespace

TEST_F(RealWindow, AFissureDrawnOnABareDemEruptsAndReplays) {
    const pid_t viewer =
        start({"view", "dem.tif", "--size", "800x450", "--scale", "1", "--set", "camera.pitch=55deg", "--set",
               "camera.distance=400", "--set", "sky.time_of_day=19h"});
    ASSERT_TRUE(title_gets("dem - ")) << read_file(scratch / "stderr");
    EXPECT_EQ(count_pixels(glows), 0);

    // A drag with the right button moves only the camera.
    xdotool("mousemove 400 200 mousedown 3 mousemove 420 205 mouseup 3 key space");
    ASSERT_TRUE(title_gets("paused"));
    EXPECT_FALSE(mentions(title(), {"*"}));

    xdotool("key space mousemove 360 200 mousedown 1 mousemove 410 215 mousemove 470 200 mouseup 1");
    ASSERT_TRUE(title_gets("dem* - "));
    const double opened = time();
    ASSERT_TRUE(soon([&] { return time() > opened + 40 && count_pixels(glows) > 500; }));

    xdotool("key space");
    ASSERT_TRUE(title_gets("paused"));
    const double paused = time();
    EXPECT_LT(count_pixels(is_cold_in_infrared), 14000);
    EXPECT_EQ(time(), paused);
    xdotool("key 6 mousemove 500 130 click 1 sleep 1 key period");
    ASSERT_TRUE(soon([&] { return time() > paused; }));
    const double stepped = time();
    EXPECT_LE(stepped - paused, 4.002);  // the title rounds both to a millisecond

    xdotool("key i");
    ASSERT_TRUE(title_gets("infrared"));
    EXPECT_TRUE(soon([&] { return count_pixels(is_cold_in_infrared) > 21000; }));

    // Closing asks first. Escape stays, and Enter saves under the name that is typed.
    xdotool("key ctrl+q Escape ctrl+t type drawn.toml");
    xdotool("key Return ctrl+s Return");
    ASSERT_TRUE(title_gets("dem - "));
    ASSERT_TRUE(soon([&] { return fs::exists(scratch / "dem-1.out/map.png"); }));
    xdotool("key F12 key ctrl+q");
    const Exit exit = finish(viewer);
    ASSERT_EQ(exit.status, 0) << exit.errors;
    EXPECT_NE(stbi_info((scratch / "dem-1.png").c_str(), nullptr, nullptr, nullptr), 0);

    const Scenario drawn = load_scenario((scratch / "drawn.toml").string());
    ASSERT_EQ(drawn.vents.size(), 1U);
    EXPECT_GE(drawn.vents[0].line.size(), 6U);
    EXPECT_NEAR(drawn.duration, stepped, 1e-3);
    const Checkpoint seen = read_checkpoint(scratch / "dem-1.out/checkpoint.h5");
    ASSERT_EQ(run({"run", "drawn.toml", "--backend", seen.backend}).status, 0);
    EXPECT_GT(seen.state.ledger.erupted, 500);
    EXPECT_GT(seen.series.back().eroded, 100) << "the blast dug nothing";
    EXPECT_TRUE(read_checkpoint(scratch / "drawn.out/checkpoint.h5").state.layers == seen.state.layers);
}

TEST_F(RealWindow, ATerrainIsOpenedRunScrubbedBranchedUndoneAndReplayed) {
    const pid_t viewer = start({"view", scenario.string(), "--size", "800x450", "--scale", "1"});
    ASSERT_TRUE(title_gets("small - ")) << read_file(scratch / "stderr");
    // The first button of the start screen.
    xdotool("mousemove 400 200 key F4 sleep 1 mousemove 70 75 click 1 sleep 1 type dem.tif");
    xdotool("key Return");
    ASSERT_TRUE(title_gets("dem - "));
    xdotool("sleep 1 key space");
    ASSERT_TRUE(title_gets("paused"));
    EXPECT_EQ(time(), 0) << "the clock waits for a vent";

    xdotool("key v v mousemove 400 200 click 1 key bracketright space");
    ASSERT_TRUE(soon([&] { return time() > 500; }));
    xdotool("key space");
    ASSERT_TRUE(title_gets("paused"));
    const double end = time();
    xdotool("key ctrl+shift+s type first");
    xdotool("key Return");
    ASSERT_TRUE(title_gets("dem - "));

    // A drag along the timeline, and a ring of barrier round the vent.
    xdotool("mousemove 80 410 mousedown 1 sleep 0.5 mousemove 14 410 sleep 0.5 mouseup 1");
    ASSERT_TRUE(soon([&] { return time() < 0.1 * end; }));
    xdotool(
        "key 5 mousemove 370 185 mousedown 1 mousemove 430 185 mousemove 430 220 mousemove 370 220 "
        "mousemove 370 180 mouseup 1");
    ASSERT_TRUE(title_gets("dem* - "));
    const double built = time();
    xdotool("key b x End");
    ASSERT_TRUE(soon([&] { return time() == end; })) << "the other branch has been run that far";
    xdotool("key x Tab");
    ASSERT_TRUE(title_gets("both branches"));
    EXPECT_TRUE(soon([&] {
        const int walled = count_pixels(is_on_the_scale, "100,130");
        return walled > 20 && count_pixels(is_on_the_scale, "500,130") > 2 * walled;
    }));

    // A mistake is undone, which leaves the barrier.
    xdotool("key 6 mousemove 250 300 click 1 sleep 1 key period");
    ASSERT_TRUE(soon([&] { return time() > end; }));
    xdotool("key ctrl+z");
    ASSERT_TRUE(soon([&] { return time() == end; }));
    xdotool("key ctrl+t type walled.toml");
    xdotool("key Return ctrl+shift+s type second");
    xdotool("key Return");
    ASSERT_TRUE(soon([&] { return fs::exists(scratch / "second/map.png"); }));
    // Closing while only the other branch has an edit leads to saving that too.
    xdotool(
        "key x mousemove 250 300 click 1 sleep 1 key x ctrl+q sleep 1 key Return sleep 1 type other.toml");
    xdotool("key Return");
    const Exit exit = finish(viewer);
    ASSERT_EQ(exit.status, 0) << exit.errors;

    const Scenario walled = load_scenario((scratch / "walled.toml").string());
    ASSERT_EQ(walled.commands.size(), 1U);
    EXPECT_TRUE(walled.commands[0].change.is<Wall>());
    EXPECT_NEAR(walled.commands[0].time, built, 1e-3);
    const Checkpoint seen = read_checkpoint(scratch / "second/checkpoint.h5");
    ASSERT_EQ(run({"run", "walled.toml", "--backend", seen.backend}).status, 0);
    const State replayed = read_checkpoint(scratch / "walled.out/checkpoint.h5").state;
    EXPECT_TRUE(replayed == seen.state);
    EXPECT_FALSE(replayed.layers == read_checkpoint(scratch / "first/checkpoint.h5").state.layers);
    EXPECT_TRUE(mentions(read_file(scratch / "other.toml"), {"\nblast = "}));
    EXPECT_TRUE(mentions(read_file(scratch / "data/scoria/recent"), {"dem.tif", "walled.toml", "second"}));
}

TEST_F(RealWindow, AnEnsembleOpensWithItsChancesOnTheTerrainAndIsThenRecentWork) {
    ASSERT_EQ(run({"ensemble", scenario.string(), "-o", "odds", "--runs", "3", "--no-pictures", "--set",
                   "rate_scale={ uniform = [1, 4] }"})
                  .status,
              0);
    const auto is_certain = [](int red, int green, int blue) {
        return red > 50 && red < 90 && green < 25 && blue > 25 && blue < 50;
    };
    pid_t viewer = start({"view", "odds", "--size", "800x450", "--scale", "1"});
    ASSERT_TRUE(title_gets("odds - 0.000 s, paused")) << read_file(scratch / "stderr");
    EXPECT_TRUE(soon([&] { return count_pixels(is_certain) > 1000; }));
    xdotool("mousemove 400 200 key c");
    EXPECT_TRUE(soon([&] { return count_pixels(is_certain) < 500 && count_pixels(glows) > 50; }));
    xdotool("key ctrl+q");
    ASSERT_EQ(finish(viewer).status, 0);

    viewer = start({"view", "dem.tif", "--size", "800x450", "--scale", "1"});
    ASSERT_TRUE(title_gets("dem - "));
    xdotool("mousemove 400 200 key F4 sleep 1 mousemove 40 162 click 1");
    EXPECT_TRUE(title_gets("odds - "));
    xdotool("key ctrl+q");
    EXPECT_EQ(finish(viewer).status, 0);
}

TEST_F(RealWindow, AFastDragLowersTheGroundAndASlowOneRaisesIt) {
    const pid_t viewer =
        start({"view", "river", "--size", "800x450", "--scale", "1", "--set", "terrain.cell_size=8"});
    ASSERT_TRUE(title_gets("river - ")) << read_file(scratch / "stderr");
    ASSERT_TRUE(soon([&] { return time() > 5; }));
    // Both start where the panels would be.
    std::string fast = "mousemove 40 60 mousedown 1";
    std::string slow = "mousemove 330 420 mousedown 1";
    for (int i = 1; i <= 30; ++i) {
        fast += " mousemove " + std::to_string(40 + 18 * i) + " " + std::to_string(60 + 2 * i);
        slow += " sleep 0.1 mousemove " + std::to_string(330 + 2 * i) + " 420";
    }
    xdotool(fast + " mouseup 1 sleep 1 " + slow + " mouseup 1 sleep 1 key space");
    ASSERT_TRUE(title_gets("paused"));
    xdotool("key ctrl+s Return");
    ASSERT_TRUE(soon([&] { return fs::exists(scratch / "river-1.out/map.png"); }));
    xdotool("key ctrl+q");
    ASSERT_EQ(finish(viewer).status, 0);

    const Raster lowered = read_raster(scratch / "river-1.out/erosion.tif").raster;
    const std::span<const float> north = std::span(lowered.values).first(lowered.values.size() / 2);
    const std::span<const float> south = std::span(lowered.values).last(lowered.values.size() / 2);
    EXPECT_GT(std::ranges::count_if(north, [](float depth) { return depth > 3; }), 100);
    EXPECT_GT(std::ranges::count_if(south, [](float depth) { return depth < -0.5; }), 8);
    ASSERT_EQ(run({"run", "river-1.out/scenario.toml", "-o", "replay", "--no-pictures"}).status, 0);
    EXPECT_TRUE(identical(read_raster(scratch / "replay/erosion.tif").raster, lowered));
}

// The middle burner's flame is at (400, 290).
TEST_F(RealWindow, AClickOnAFlameFiresAFlareAndAMissOrADragDoesNot) {
    environment["SDL_AUDIODRIVER"] = "disk";
    environment["SDL_DISKAUDIOFILE"] = (scratch / "sound.raw").string();
    const auto has_sounded = [this] {
        const std::string bytes = read_file(scratch / "sound.raw");
        std::vector<float> samples(bytes.size() / sizeof(float));
        std::memcpy(samples.data(), bytes.data(), samples.size() * sizeof(float));
        return std::ranges::any_of(samples, [](float sample) { return sample != 0; });
    };
    const pid_t viewer =
        start({"view", "forge", "--size", "800x450", "--scale", "1", "--set", "forge.voxels=[20, 24, 16]",
               "--set", "forge.flare_interval=0", "--set", "forge.ray_samples=24"});
    ASSERT_TRUE(title_gets("forge - ")) << read_file(scratch / "stderr");
    ASSERT_TRUE(soon([&] { return time() > 0.7; }));
    EXPECT_GT(count_pixels(glows), 100);

    // Keys are taken in order, so a pause shows that all before it has been.
    xdotool("mousemove 700 330 click 1 mousemove 400 40 click 1 key space");
    ASSERT_TRUE(title_gets("paused"));
    EXPECT_FALSE(mentions(title(), {"flare"})) << "a miss";
    xdotool("mousemove 400 290 mousedown 1 mousemove 440 290 sleep 0.5 mousemove 400 290 mouseup 1");
    xdotool("mousemove 360 290 mousedown 1 mousemove 400 290 mouseup 1 key r");
    const double paused = time();
    xdotool("key period");
    ASSERT_TRUE(soon([&] { return time() > paused; }));
    EXPECT_NEAR(time(), paused + 1.0 / 60, 2e-3);
    EXPECT_FALSE(mentions(title(), {"flare"})) << "a drag";
    EXPECT_FALSE(has_sounded());

    xdotool("mousemove 400 290 click 1");
    ASSERT_TRUE(title_gets("1 flare"));
    EXPECT_TRUE(soon(has_sounded));
    xdotool("key n key ctrl+r");
    ASSERT_TRUE(title_gets("0.000 s, paused, muted"));
    xdotool("key ctrl+q");
    EXPECT_EQ(finish(viewer).status, 0);
}

TEST_F(RealWindow, TheOpenDialogLeadsToTheForge) {
    const pid_t viewer = start({"view", scenario.string(), "--size", "800x450", "--scale", "1"});
    ASSERT_TRUE(title_gets(" s"));
    // The name is typed before the dialog can be drawn.
    xdotool("mousemove 400 200 key --delay 0 ctrl+o f o r g e Return");
    ASSERT_TRUE(title_gets("forge - ")) << read_file(scratch / "stderr");
    xdotool("mousemove 410 200 key ctrl+q");
    EXPECT_EQ(finish(viewer).status, 0);
}

TEST_F(RealWindow, WhatWasDrawnIsSavedWhenTheDisplayIsLost) {
    const pid_t viewer =
        start({"view", "river", "--size", "800x450", "--scale", "1", "--set", "terrain.cell_size=8"});
    ASSERT_TRUE(title_gets("river - "));
    xdotool("mousemove 400 200 mousedown 1 sleep 0.5 mousemove 420 210 sleep 0.5 mouseup 1");
    ASSERT_TRUE(title_gets("river* - "));
    kill(server, SIGTERM);
    const Exit exit = finish(viewer);
    EXPECT_EQ(exit.status, 1);
    EXPECT_TRUE(mentions(exit.errors, {"river-1-rescued.toml"}));
    EXPECT_TRUE(mentions(read_file(scratch / "river-1-rescued.toml"), {"stroke"}));
}

TEST_F(RealWindow, WhatWasDrawnIsSavedWhenTheTerminalCloses) {
    const pid_t viewer = start({"view", "dem.tif", "--size", "800x450", "--scale", "1"});
    ASSERT_TRUE(title_gets("dem - "));
    xdotool("mousemove 400 250 click 1");
    ASSERT_TRUE(title_gets("dem* - "));
    kill(viewer, SIGHUP);
    EXPECT_EQ(finish(viewer).status, 1);
    EXPECT_TRUE(mentions(read_file(scratch / "dem-1-rescued.toml"), {"[[vent]]"}));
}

TEST_F(RealWindow, ADisplayThatDoesNotAnswerIsNamed) {
    environment["DISPLAY"] = (scratch / "no-such-socket").string();
    const Exit exit = run({"view", "forge"});
    EXPECT_EQ(exit.status, 1);
    EXPECT_TRUE(mentions(exit.errors, {"does not answer", "no-such-socket", "scoria render"}));
}

TEST_F(RealWindow, TheForgeNeedsNoSoundDevice) {
    environment["SDL_AUDIODRIVER"] = "none-such";
    const pid_t viewer = start({"view", "forge", "--size", "480x270", "--set", "forge.voxels=[16, 20, 16]",
                                "--set", "forge.flare_interval=0.05"});
    ASSERT_TRUE(title_gets("forge - "));
    ASSERT_TRUE(soon([&] { return time() > 0.2; }));
    xdotool("mousemove 400 200 key ctrl+q");
    const Exit exit = finish(viewer);
    EXPECT_EQ(exit.status, 0);
    EXPECT_FALSE(mentions(exit.errors, {"scoria"})) << exit.errors;
}

}  // namespace scoria::test
