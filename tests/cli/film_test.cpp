// Films that are stopped and go on.

#include "io/files.hpp"
#include "run/forge_files.hpp"
#include "support/support.hpp"

namespace scoria::test {
namespace {

namespace fs = std::filesystem;

class StoppedFilms : public testing::Test {
protected:
    // Six frames of a vent under its plume. It is told to stop once `last` is there. Gives what it said.
    std::string film(const std::string& name, const std::string& last = "",
                     const std::vector<std::string>& overrides = {}) {
        RenderOptions options{scratch / name, 64, 36};
        options.samples = 1;
        options.start = 30;
        options.length = 1.5;
        options.frames_per_second = 4;
        options.on_progress = [&](double, double) { return last.empty() || !fs::exists(scratch / last); };
        std::string notes;
        options.on_note = [&notes](const std::string& note) { notes += note + "\n"; };
        EXPECT_EQ(render_source(scenario.string(), overrides, "final", options), last.empty());
        return notes;
    }

    [[nodiscard]] std::string bytes_of(const std::string& name) const { return read_file(scratch / name); }

    Scratch scratch;
    fs::path scenario = scratch.write(
        "vent.toml",
        "duration = 200\n[terrain]\nshape = 'plane'\nsize = [400, 400]\ncell_size = 8\n"
        "[camera]\npitch = '3 deg'\n[[vent]]\nposition = [200, 200]\nrate = 20\n[fire]\nvoxels = 16\n");
};

}  // namespace

TEST_F(StoppedFilms, PicturesGoOnToTheSameBytesUnlessTheFilmHasChanged) {
    film("whole_%d.png");
    EXPECT_TRUE(mentions(film("cut_%d.png", "cut_4.png"), {"Stopped after frame 4 of 6"}));
    EXPECT_FALSE(fs::exists(scratch / "cut_5.png"));
    fs::remove(scratch / "cut_4.png");
    append_to_file(scratch / "cut_%d.png.progress", "0.0");  // as a kill would leave it
    EXPECT_TRUE(mentions(film("cut_%d.png"), {"after frame 3 of 6", "Drawing 3 frames"}));
    for (int frame = 1; frame <= 6; ++frame)
        EXPECT_TRUE(bytes_of(fmt::format("cut_{}.png", frame)) ==
                    bytes_of(fmt::format("whole_{}.png", frame)))
            << frame;
    EXPECT_FALSE(fs::exists(scratch / "cut_%d.png.progress"));

    film("other_%d.png", "other_2.png", {"sky.time_of_day=12h"});
    EXPECT_TRUE(mentions(film("other_%d.png"), {"Drawing 6 frames"}));
    EXPECT_TRUE(bytes_of("other_1.png") == bytes_of("whole_1.png"));
}

TEST_F(StoppedFilms, AVideoGoesOnToTheSameBytesAndHasNoNameUntilThen) {
    film("whole.mp4");
    film("cut.mp4", "cut.mp4.frames/frame_000004.png");
    EXPECT_FALSE(fs::exists(scratch / "cut.mp4"));
    scratch.write("cut.mp4.frames/frame_000004.png", "damaged");
    EXPECT_TRUE(mentions(film("cut.mp4"), {"after frame 3 of 6"}));
    EXPECT_TRUE(bytes_of("cut.mp4") == bytes_of("whole.mp4"));
    EXPECT_FALSE(fs::exists(scratch / "cut.mp4.frames"));
}

}  // namespace scoria::test
