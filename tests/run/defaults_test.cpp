#include <gmock/gmock.h>

#include "core/text.hpp"
#include "run/prepare.hpp"
#include "support/runs.hpp"

namespace scoria::test {
namespace {

struct Defaults : CommandRuns {
    // Saves the small DEM with each height changed.
    void reshape(const std::function<float(int column, int row, float height)>& change) {
        Raster dem = small_dem();
        for (int i = 0; i < std::ssize(dem.values); ++i)
            dem.values[i] = change(i % 60, i / 60, dem.values[i]);
        write_geotiff(scratch / "dem.tif", dem, {"", "m"});
    }

    double rise_at(const std::string& folder, int column, int row) {
        return raster(folder + "/terrain.tif").at(column, row) - small_dem().at(column, row);
    }

    // The cell of targets.csv that gives a target's probability.
    std::string chance_of(const std::string& name) {
        const std::string table = text("out/targets.csv");
        return std::string(split(std::string_view(table).substr(table.find("\n" + name)), ',').at(5));
    }
};

}  // namespace

TEST_F(Defaults, AFlatSeaAtTheEdgeIsSeaUnlessTheScenarioSaysNone) {
    reshape([](int column, int, float) { return std::max(0.0F, static_cast<float>(14 - column)); });
    const Measures wet = run("default").flow;
    EXPECT_TRUE(mentions(warnings, {"taken as the sea", "none"}));
    run("asked", {"terrain.sea_level=0"});
    EXPECT_TRUE(identical(raster("default/thickness.tif"), raster("asked/thickness.tif")));
    EXPECT_GT(wet.new_land, 0);
    EXPECT_LT(run("dry", {"terrain.sea_level=None"}).flow.solid, 0.5 * wet.solid);
    EXPECT_FALSE(exists(scratch / "dry/water_depth.tif"));
    EXPECT_TRUE(is_refused("bad", {"terrain.sea_level=no"}, {"a height or \"none\""}));

    run("branch", {"start_from=" + toml_string((scratch / "dry").string()), "duration=31min"});
    EXPECT_FALSE(exists(scratch / "branch/water_depth.tif"));
    scenario = scratch / "default/scenario.toml";
    run("again");
    EXPECT_TRUE(identical(raster("default/thickness.tif"), raster("again/thickness.tif")));
}

TEST_F(Defaults, ASeaFloorAsksForItsLevelAndAnInlandHollowDoesNot) {
    reshape([](int column, int, float) { return static_cast<float>(30 - column); });
    EXPECT_TRUE(is_refused("out", {}, {"sea floor", "terrain.sea_level", "none"}));
    EXPECT_FALSE(exists(scratch / "out"));
    reshape([](int column, int row, float) {
        return std::hypot(static_cast<float>(column - 30), static_cast<float>(row - 20)) - 15;
    });
    run("out", {"duration=60"});
    EXPECT_FALSE(exists(scratch / "out/water_depth.tif"));
}

TEST_F(Defaults, WhereBarriersMeetTheHighestCounts) {
    const Settings walls = {
        "duration=60", "barrier.0={ line = [[500405, 4179600], [500405, 4179805]], height = 4 }",
        "barrier.1={ line = [[500405, 4179805], [500405, 4180000]], height = 4 }",
        "barrier.2={ line = [[500300, 4179905], [500500, 4179905]], height = 6, start = 30 }",
        "event.0={ time = 40, line = [[500300, 4179705], [500500, 4179705]], height = 3 }"};
    run("trunk", walls);
    EXPECT_NEAR(rise_at("trunk", 40, 19), 4, 1e-3);
    EXPECT_NEAR(rise_at("trunk", 40, 9), 6, 1e-3);
    EXPECT_NEAR(rise_at("trunk", 40, 29), 4, 1e-3);
    EXPECT_NEAR(rise_at("trunk", 35, 29), 3, 1e-3);
    run("branch", {"duration=90", "start_from=" + toml_string((scratch / "trunk").string()), walls[1],
                   "barrier.0.height=7"});
    EXPECT_NEAR(rise_at("branch", 40, 35), 7, 1e-3);
}

TEST_F(Defaults, ATargetOnAVoidOrBelowOneThatLavaRanIntoIsUnknown) {
    reshape([](int column, int row, float height) {
        return column >= 16 && column < 26 && row >= 12 && row < 28 ? no_data : height;
    });
    run("out", {set_to_file("target.0.file", "t.csv",
                            "name,x,y\nOn,500205,4179805\nBelow,500305,4179805\nAbove,500025,"
                            "4179625\nReached,500115,4179805\n")});
    EXPECT_EQ(chance_of("On"), "");
    EXPECT_EQ(chance_of("Below"), "");
    EXPECT_EQ(chance_of("Above"), "0");
    EXPECT_EQ(chance_of("Reached"), "1");
    EXPECT_TRUE(mentions(warnings, {"on no-data", "void"}));
}

TEST_F(Defaults, UndeclaredSentinelsAreNeverGround) {
    for (const char* const cells : {"terrain.cell_size=10", "terrain.cell_size=7", "terrain.cell_size=20"}) {
        for (const float sentinel :
             {-99.0F, -999.0F, -999.9F, 9999.0F, -8888.0F, 32767.0F, 65535.0F, 0.0F, -32767.0F, 5000.0F}) {
            reshape([sentinel](int column, int row, float height) {
                return column >= 30 && column < 34 && row >= 10 && row < 14 ? sentinel : height;
            });
            std::vector<std::string> said;
            const auto [lowest, highest] = std::ranges::minmax(
                prepare_setup(open_scenario(scenario, Settings{cells}), said).terrain->values);
            EXPECT_GT(lowest, std::ranges::min(small_dem().values) - 5) << sentinel << " at " << cells;
            EXPECT_LT(highest, std::ranges::max(small_dem().values) + 5) << sentinel << " at " << cells;
            EXPECT_TRUE(mentions(joined(said), {"16 cells with impossible heights"}));
        }
    }
}

TEST_F(Defaults, RealHeightsThatLookLikeSentinelsStay) {
    for (const float level : {-999.0F, 999.0F}) {
        reshape([level](int column, int, float) { return level + static_cast<float>(20 - column); });
        run("out" + std::to_string(level), {"terrain.sea_level=none", "duration=1"});
        EXPECT_EQ(warnings, "");
    }
}

TEST_F(Defaults, AnAreaOfVentsThatIsPartlyOffTheMapIsMeasured) {
    run("out", {"member=0", "duration=1",
                set_to_file("vent.0.area", "a.csv",
                            "WKT\n\"LINESTRING (499100 4179700,500300 4179700,500300 4179900,499100 "
                            "4179900,499100 4179700)\"\n")});
    EXPECT_TRUE(mentions(warnings, {"75% of vent 0's area is off the terrain"}));
    write_geotiff(scratch / "density.tif", Raster({12, 4, 100, 500000, 4180000, utm_33()}, 1), {"", ""});
    run("map",
        {"member=0", "duration=1", "vent.0.density_map=" + toml_string((scratch / "density.tif").string())});
    EXPECT_THAT(warnings, testing::ContainsRegex("(49|50|51)% of vent 0's density map"));
}

TEST_F(Defaults, AVolumeGivesTheEndOrTheRate) {
    const std::string place = "position = [500105, 4179805], ";
    int count = 0;
    for (const std::string keys :
         {"volume = 1500, rate = 2, start = 100", "volume = 1500, start = 100, end = 700",
          R"(volume = 1500, rate = "5000 kg/s")",
          R"(volume = "0.0015 million m3", rate = 4, cycle = "waxing", period = 400)",
          R"(volume = 1500, end = 900, cycle = "waxing", period = 400)"})
        EXPECT_NEAR(run(std::to_string(++count), {fmt::format("vent.0={{{}{}}}", place, keys)}).flow.erupted,
                    1500, 0.01)
            << keys;
    EXPECT_NEAR(open_scenario(scenario, Settings{"vent.0.volume=4000"}).vents[0].end.value_or(0),
                900 + 400 / 2.0, 1e-6);
    EXPECT_TRUE(is_refused("x", {"vent.0.volume=1e6"}, {"gives only 16200"}));
    EXPECT_TRUE(is_refused("x", {"vent.0.volume=9", "vent.0.end=9"}, {"drop one"}));
    EXPECT_TRUE(
        is_refused("x", {"vent.0={" + place + "volume = 5}"}, {"needs a rate, or a volume and an end"}));
}

}  // namespace scoria::test
