#include <ImfInputFile.h>
#include <ImfStandardAttributes.h>
#include <stb_image.h>

#include <algorithm>
#include <set>

#include "io/files.hpp"
#include "support/program.hpp"

namespace scoria::test {
namespace {

namespace fs = std::filesystem;

class Rendering : public Program {
protected:
    Exit render(const std::string& source, const std::string& file, const Words& more = {}) {
        Words arguments = {"render", source, "-o", file, "--size", "96x54", "--samples", "1"};
        arguments.insert(arguments.end(), more.begin(), more.end());
        return run(arguments);
    }

    static void expect_one_line(const Exit& exit, int status, std::initializer_list<std::string_view> parts) {
        EXPECT_EQ(exit.status, status) << exit.errors;
        EXPECT_EQ(std::ranges::count(exit.errors, '\n'), 1) << exit.errors;
        EXPECT_TRUE(mentions(exit.errors, parts));
    }
};

}  // namespace

TEST_F(Rendering, AResultFolderGivesItsScenariosPictureAtAnyTime) {
    ASSERT_EQ(run({"run", "small.toml"}).status, 0);
    ASSERT_EQ(render("small.out", "saved.png").status, 0);
    ASSERT_EQ(render("small.toml", "new/simulated.png").status, 0);
    ASSERT_EQ(render("small.out", "earlier.png", {"--time", "5min"}).status, 0);
    EXPECT_TRUE(read_file(scratch / "saved.png") == read_file(scratch / "new/simulated.png"));
    EXPECT_FALSE(read_file(scratch / "saved.png") == read_file(scratch / "earlier.png"));
    int width = 0;
    int height = 0;
    ASSERT_NE(stbi_info((scratch / "small.out/scene.png").c_str(), &width, &height, nullptr), 0);
    EXPECT_EQ(std::pair(width, height), std::pair(64, 36));

    expect_one_line(render("small.out", "x.png", {"--set", "lava.temperature=1100C"}), 2,
                    {"lava.temperature", "scenario.toml"});
    fs::resize_file(scratch / "small.out/checkpoint.h5", 4000);
    expect_one_line(render("small.out", "x.png"), 2, {"checkpoint.h5", "damaged", "scenario.toml"});
    expect_one_line(run({"view", "small.out"}), 2, {"checkpoint.h5", "damaged", "scenario.toml"});
}

TEST_F(Rendering, AnExrOfABareDemSaysWhatWhiteIs) {
    ASSERT_EQ(render("dem.tif", "dem.exr", {"--set", "camera.exposure=10"}).status, 0);
    const Imf::InputFile file((scratch / "dem.exr").c_str());
    EXPECT_EQ(file.header().dataWindow().max, Imath::V2i(95, 53));
    EXPECT_NEAR(Imf::whiteLuminance(file.header()), 1.2 * 1024, 0.1);
}

TEST_F(Rendering, AFilmHasItsFramesWhateverItsName) {
    const std::string name = "./-a b;$(c).mp4";
    const Exit exit = render("small.toml", name, {"--length", "0.5s", "--fps", "8", "--view", "thermal"});
    ASSERT_EQ(exit.status, 0) << exit.errors;
    const Words probe = {"ffprobe", "-v",      "error", "-show_entries", "stream=width,height,nb_frames",
                         "-of",     "csv=p=0", name};
    EXPECT_EQ(finish(spawn(probe, "")).out, "96,54,4\n");
}

TEST_F(Rendering, AFilmOfPicturesHasItsPassesBesideEachFrame) {
    const Exit exit = render("small.toml", "out/lava_%03d.exr",
                             {"--length", "1s", "--fps", "2", "--passes", "depth,normal"});
    ASSERT_EQ(exit.status, 0) << exit.errors;
    std::set<std::string> names;
    for (const fs::directory_entry& entry : fs::directory_iterator(scratch / "out"))
        names.insert(entry.path().filename());
    EXPECT_EQ(names, (std::set<std::string>{"lava_001.exr", "lava_001.depth.exr", "lava_001.normal.exr",
                                            "lava_002.exr", "lava_002.depth.exr", "lava_002.normal.exr"}));
    EXPECT_NE(read_file(scratch / "out/lava_001.exr"), read_file(scratch / "out/lava_002.exr"));

    scratch.write("out/lava_003.exr", "an earlier film's");
    EXPECT_TRUE(mentions(render("small.toml", "out/lava_%03d.exr", {"--length", "1s", "--fps", "2"}).errors,
                         {"lava_003.exr", "not of this film"}));
    expect_one_line(render("small.toml", "x.png", {"--passes", "depth,motion"}), 2, {"motion", "emission"});
    expect_one_line(render("small.toml", "x.mp4", {"--passes", "depth"}), 2, {"MP4", "%04d"});
    expect_one_line(render("small.toml", "x.png", {"--passes", "depth", "--view", "map"}), 2,
                    {"map", "passes"});
    expect_one_line(render("small.toml", "small.toml/x_%d.png"), 1, {"small.toml"});
}

TEST_F(Rendering, WhatIsMissingGetsOneLineThatSaysWhatToDo) {
    environment = {{"PATH", "/nowhere"}, {"DISPLAY", ""}, {"WAYLAND_DISPLAY", ""}};
    expect_one_line(render("small.toml", "x.mp4"), 1, {"ffmpeg", "install"});
    expect_one_line(run({"view", "small.toml"}), 1, {"display", "scoria render"});
    hide_opengl();
    expect_one_line(render("small.toml", "x.png"), 1, {"OpenGL 4.5", "install"});
    EXPECT_FALSE(fs::exists(scratch / "x.mp4") || fs::exists(scratch / "x.png"));
}

TEST_F(Rendering, BadInputIsNamed) {
    expect_one_line(render("small.toml", "x.jpg"), 2, {"x.jpg", ".png"});
    expect_one_line(render("small.toml", "x.png", {"--view", "magic"}), 2, {"magic", "thermal"});
    expect_one_line(render("small.toml", "x.exr", {"--view", "speed"}), 2, {"EXR", "PNG"});
    expect_one_line(render("small.toml", "x.png", {"--time", "3 parsecs"}), 2, {"--time", "parsecs"});
    expect_one_line(render("small.toml", "x.png", {"--set", "sky.clouds=2"}), 2, {"sky.clouds", "range"});
    expect_one_line(render("small.toml", "x.mp4", {"--start", "1h"}), 2, {"start", "end"});
    expect_one_line(render(".", "x.png"), 2, {"not a result folder"});
    expect_one_line(run({"render", "small.toml", "-o", "x.png", "--size", "99999x2"}), 2, {"--size", "8192"});
}

}  // namespace scoria::test
