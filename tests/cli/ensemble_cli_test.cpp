#include <fmt/format.h>

#include <csignal>
#include <thread>

#include "core/text.hpp"
#include "core/units.hpp"
#include "hazard/workers.hpp"
#include "io/files.hpp"
#include "io/raster_file.hpp"
#include "scenario/tables/delimited_text.hpp"
#include "support/program.hpp"

namespace scoria::test {
namespace {

class EnsembleProgram : public Program {
protected:
    static Words ensemble(const std::string& folder, int runs, const Words& more = {}) {
        Words words = {"ensemble",
                       "small.toml",
                       "--runs",
                       std::to_string(runs),
                       "-o",
                       folder,
                       "--no-pictures",
                       "--set",
                       "terrain.error=0.5",
                       "--set",
                       "rate_scale={ log_uniform = [0.3, 3] }"};
        words.insert(words.end(), more.begin(), more.end());
        return words;
    }

    void expect_same_rasters(const std::string& one, const std::string& other) {
        for (const std::string name :
             {"/probability.tif", "/thickness_p10.tif", "/thickness_p90.tif", "/arrival_time_p50.tif"})
            EXPECT_TRUE(read_file(scratch / (one + name)) == read_file(scratch / (other + name))) << name;
    }

    // The sh blocks of a page. Each other block becomes its file.
    std::string script_of(const std::string& page) {
        std::string script;
        const std::string text = read_file(SCORIA_SOURCE "/docs/" + page);
        for (std::size_t at = text.find("```"); at != std::string::npos;
             at = text.find("```", text.find("```", at + 3) + 3)) {
            const std::size_t start = text.find('\n', at) + 1;
            const std::string block = text.substr(start, text.find("```", start) - start);
            if (text.substr(at, 6) == "```sh\n") script += block;
            if (text.substr(at, 8) == "```json\n") scratch.write("day1.geojson", block);
            if (block.starts_with("# ")) scratch.write(block.substr(2, block.find('\n') - 2), block);
        }
        return script;
    }

    double of_village(const std::string& table, std::size_t column) {
        const std::vector<TextRow> rows = split_rows(read_file(scratch / table), ',');
        return column < rows.at(1).cells.size() ? parse_number(rows[1].cells[column]).value_or(infinity)
                                                : infinity;
    }
};

}  // namespace

TEST_F(EnsembleProgram, TwoRanksGiveTheRastersOfOneProcess) {
    ASSERT_EQ(run(ensemble("one", 8, {"--threads", "1"})).status, 0);
    // Open MPI unloads its modules, so their leaks have no name left to be suppressed by.
    environment["ASAN_OPTIONS"] = "detect_leaks=0";
    Words command = ensemble("two", 8);
    command.insert(command.begin(), {"mpirun", "--allow-run-as-root", "--oversubscribe", "--mca", "btl",
                                     "self,vader", "-n", "2", SCORIA_PROGRAM});
    const Exit exit = finish(spawn(command, ""));
    ASSERT_EQ(exit.status, 0) << exit.errors;
    EXPECT_TRUE(mentions(exit.errors, {"1 more ranks"}));
    expect_same_rasters("one", "two");
}

TEST_F(EnsembleProgram, UnderMpirunItUsesEveryCoreUnlessABindingIsAskedFor) {
    environment["ASAN_OPTIONS"] = "detect_leaks=0";
    const int workers = std::min(usable_cores(), 4);
    for (const bool bound : {false, true}) {
        Words command = ensemble(bound ? "bound" : "free", 4);
        command.insert(command.begin(), {"mpirun", "--allow-run-as-root", "--mca", "btl", "self,vader", "-n",
                                         "1", SCORIA_PROGRAM});
        if (bound) command.insert(command.begin() + 1, {"--bind-to", "hwthread"});
        const Exit exit = finish(spawn(command, ""));
        EXPECT_TRUE(mentions(exit.errors, {std::to_string(bound ? 1 : workers) + " at a time"}));
    }
}

TEST_F(EnsembleProgram, AKilledOneResumesWithoutRepeatingMembers) {
    const pid_t child = start(ensemble("killed", 24, {"--threads", "1"}));
    for (int i = 0; i < 6000 && !exists(scratch / "killed/members/000002.cbor"); ++i)
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    kill(child, SIGKILL);
    finish(child);
    const auto written = last_write_time(scratch / "killed/members/000000.cbor");
    scratch.write("killed/members/000001.cbor",
                  read_file(scratch / "killed/members/000001.cbor").substr(0, 300));
    EXPECT_TRUE(mentions(run(ensemble("killed", 24)).errors, {"Resuming"}));
    EXPECT_TRUE(last_write_time(scratch / "killed/members/000000.cbor") == written);
    ASSERT_EQ(run(ensemble("whole", 24)).status, 0);
    expect_same_rasters("killed", "whole");

    const Exit other = run(ensemble("killed", 24, {"--set", "lava.viscosity=6000"}));
    EXPECT_EQ(other.status, 2);
    EXPECT_TRUE(mentions(other.errors, {"--overwrite"}));
    EXPECT_EQ(run(ensemble("killed", 2, {"--set", "lava.viscosity=6000", "--overwrite"})).status, 0);
}

TEST_F(EnsembleProgram, AFailedMemberIsReported) {
    const Exit exit = run(ensemble("out", 12, {"--set", "vent.0.position.0={ uniform = [499900, 500200] }"}));
    EXPECT_EQ(exit.status, 1);
    EXPECT_TRUE(mentions(exit.errors, {"failed: ", "of 12 members failed"}));
    EXPECT_TRUE(mentions(read_file(scratch / "out/members.csv"),
                         {",failed,", ",finished,", "vent.0.position.0", "\n11,"}));
    EXPECT_TRUE(mentions(read_file(scratch / "out/summary.json"), {"\"cause\""}));
    EXPECT_GT(std::ranges::max(read_raster(scratch / "out/probability.tif").raster.values), 0);
}

// On a generated tile, whose one valley runs from the tutorial's vent to its village.
TEST_F(EnsembleProgram, TheTutorialCanBeFollowed) {
    const Point vent{-154.9095, 19.4615};
    const Point village{-154.8920, 19.4684};
    std::string tile;
    for (int i = 0; i < 1201 * 1201; ++i) {
        const Point place{-155 + i % 1201 / 1200.0, 20 - std::floor(i / 1201.0) / 1200};
        const double height =
            300 + 1500 * std::min(distance(place, between(vent, village, 3)), 0.3) +
            2500 * std::min(distance_to_segment(place, between(vent, village, -3), between(vent, village, 3)),
                            0.1);
        tile += {static_cast<char>(static_cast<int>(height) / 256),
                 static_cast<char>(static_cast<int>(height) % 256)};
    }
    scratch.write("N19W155.hgt", tile);
    std::string script = script_of("tutorial.md");
    EXPECT_LT(std::ranges::count(script, '\n'), 10);
    for (std::size_t at = 0; (at = script.find("forecast ", at + 1)) != std::string::npos;)
        script.insert(at + 9, "--runs 4 ");
    hide_opengl();
    environment["SCORIA"] = SCORIA_PROGRAM;
    const Exit exit = finish(spawn({"bash", "-ec", "scoria() { \"$SCORIA\" \"$@\"; }\n" + script}, ""));
    ASSERT_EQ(exit.status, 0) << exit.errors;
    for (const char* const file :
         {"rift.paths/paths.png", "rift.out/briefing.pdf", "since_yesterday/change.png"})
        EXPECT_TRUE(exists(scratch / file)) << file;
    EXPECT_GT(of_village("rift.out/exposure.csv", 6), 0.5);
    EXPECT_GT(of_village("wall/changes.csv", 7),
              1.1 * of_village("wall/changes.csv", 6));  // the median arrival
    EXPECT_TRUE(mentions(read_file(scratch / "walled/report.html"), {"N19W155.hgt", "reprojected"}));
}

}  // namespace scoria::test
