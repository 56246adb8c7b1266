#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <nlohmann/json.hpp>

#include "io/files.hpp"
#include "support/support.hpp"

namespace scoria::test {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

struct Exit {
    int status;
    std::string out;
    std::string errors;
};

class Program : public testing::Test {
protected:
    // Starts the real program in the scratch folder.
    pid_t start(Words arguments) {
        arguments.insert(arguments.begin(), SCORIA_PROGRAM);
        std::vector<char*> pointers(arguments.size() + 1);
        std::ranges::transform(arguments, pointers.begin(), [](std::string& word) { return word.data(); });
        const pid_t child = fork();
        if (child != 0) return child;
        fs::current_path(scratch / "");
        dup2(open("stdout", O_WRONLY | O_CREAT | O_TRUNC, 0600), STDOUT_FILENO);
        dup2(open("stderr", O_WRONLY | O_CREAT | O_TRUNC, 0600), STDERR_FILENO);
        if (hide_opengl) setenv("__EGL_VENDOR_LIBRARY_FILENAMES", "/dev/null", 1);
        execv(pointers[0], pointers.data());
        _exit(127);
    }

    Exit finish(pid_t child) {
        int status = 0;
        waitpid(child, &status, 0);
        return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read_file(scratch / "stdout"),
                read_file(scratch / "stderr")};
    }

    Exit run(Words arguments) { return finish(start(std::move(arguments))); }

    nlohmann::json summary(const std::string& folder) {
        return nlohmann::json::parse(read_file(scratch / folder / "summary.json"));
    }

    Scratch scratch;
    fs::path scenario = write_small_scenario(scratch);
    bool hide_opengl = false;
};

}  // namespace

TEST_F(Program, RunWritesEveryResultAndScoreReadsThem) {
    const Exit exit = run({"run", "--set", "vent.0.rate=5", "small.toml", "--set", "lava.temperature=1130C"});
    ASSERT_EQ(exit.status, 0) << exit.errors;
    EXPECT_EQ(exit.out, "");
    EXPECT_TRUE(
        mentions(exit.errors, {"Back end: ", "100%", "30 min of 30 min", "real time", "left", "small.out"}));
    for (const char* const name :
         {"thickness.tif", "arrival_time.tif", "temperature.tif", "terrain.tif", "outline.geojson",
          "timeseries.csv", "map.png", "scenario.toml", "checkpoint.h5"}) {
        EXPECT_TRUE(fs::exists(scratch / "small.out" / name)) << name;
    }
    const nlohmann::json result = summary("small.out");
    EXPECT_EQ(result.at("status"), "finished");
    EXPECT_EQ(result.at("crs"), "EPSG:32633");
    EXPECT_EQ(result.at("simulated_seconds"), 1800);
    EXPECT_NEAR(result.at("volume_m3").at("erupted"), 9000, 1e-6);
    for (const char* const key : {"steps", "cell_updates", "solver_seconds", "area_m2", "runout_m"})
        EXPECT_GT(result.at(key), 0) << key;
    for (const char* const key : {"version", "warnings", "backend", "balance_error"})
        EXPECT_TRUE(result.contains(key)) << key;

    const nlohmann::json score =
        nlohmann::json::parse(run({"score", "small.out", "small.out/outline.geojson", "--json"}).out);
    EXPECT_EQ(score.at("jaccard"), 1);
    EXPECT_EQ(score.at("simulated_runout_m"), result.at("runout_m"));
}

TEST_F(Program, BadInputGetsOneLineStatusTwoAndNoFolder) {
    for (const Words& arguments : std::vector<Words>{
             {"run", "missing.toml"},
             {"run", "small.toml", "--set", "lava.viscocity=3"},
             {"run", "small.toml", "--set", R"(lava.preset="a\nb")"},
             {"run", "small.toml", "--set", "vent.0.position=[0,0]"},
             {"run", "small.toml", "--set", "terrain.cell_size=0.001"},
             {"run", "small.toml", "--backend", "cuda"},
             {"run", "small.toml", "--resume", "--from", "."},
             {"run", "small.toml", "--from", "."},
             {"run", "dem.tif"},
             {"run"},
             {"erupt"},
             {},
             {"verify", "magic"},
             {"examples", "vesuvius"},
             {"score", "dem.tif", "missing.shp"},
             {"validate", "--data", "."},
             {"bench", "--data", "."},
         }) {
        const Exit exit = run(arguments);
        EXPECT_EQ(exit.status, 2) << exit.errors;
        EXPECT_EQ(std::ranges::count(exit.errors, '\n'), 1) << exit.errors;
        EXPECT_FALSE(fs::exists(scratch / "small.out"));
    }
}

TEST_F(Program, CtrlCLeavesACheckpointThatResumes) {
    const pid_t child = start(
        {"run", "small.toml", "--backend", "cpu", "--set", "duration=10 years", "--set", "vent.0.rate=2"});
    for (int wait = 0; wait < 6000 && !fs::exists(scratch / "small.out/scenario.toml"); ++wait) usleep(10000);
    kill(child, SIGINT);
    const Exit exit = finish(child);
    EXPECT_EQ(exit.status, 130);
    EXPECT_TRUE(mentions(exit.errors, {"--resume"}));
    EXPECT_EQ(summary("small.out").at("status"), "interrupted");
    const std::string longer =
        "duration=" + std::to_string(summary("small.out").at("simulated_seconds").get<double>() + 60);
    EXPECT_TRUE(mentions(
        run({"run", "small.out/scenario.toml", "-o", "small.out", "--resume", "--set", longer}).errors,
        {"Resuming"}));
    EXPECT_EQ(summary("small.out").at("status"), "finished");
}

TEST_F(Program, WithoutOpenGlALavaRunWorksAndSaysWhatItSkipped) {
    hide_opengl = true;
    const Exit asked = run({"run", "small.toml", "--backend", "gpu"});
    EXPECT_EQ(asked.status, 1);
    EXPECT_TRUE(mentions(asked.errors, {"OpenGL 4.5", "--backend cpu"}));
    EXPECT_FALSE(fs::exists(scratch / "small.out"));
    const Exit exit = run({"run", "small.toml"});
    EXPECT_EQ(exit.status, 0);
    EXPECT_TRUE(mentions(exit.errors, {"Back end: cpu", "rendered picture", "skipped"}));
    EXPECT_TRUE(fs::exists(scratch / "small.out/map.png"));
}

TEST_F(Program, APrintedExampleRunsQuietly) {
    EXPECT_TRUE(mentions(run({"examples"}).out, {"effusive", "fournaise"}));
    scratch.write("mine.toml", run({"examples", "effusive"}).out);
    const Exit exit = run({"run", "mine.toml", "--quiet", "--no-pictures", "--set", "duration=10min", "--set",
                           "terrain.crs=EPSG:32633"});
    EXPECT_EQ(exit.status, 0);
    EXPECT_EQ(exit.errors, "");
    EXPECT_FALSE(fs::exists(scratch / "mine.out/map.png"));
}

TEST_F(Program, VerifyPrintsJson) {
    const Exit exit = run({"verify", "lava", "--json", "--backend", "cpu"});
    EXPECT_EQ(exit.status, 0);
    const nlohmann::json checks = nlohmann::json::parse(exit.out);
    ASSERT_GT(checks.size(), 20U);
    for (const char* const key : {"group", "name", "expected", "measured", "tolerance", "passed"})
        EXPECT_TRUE(checks[0].contains(key));
}

}  // namespace scoria::test
