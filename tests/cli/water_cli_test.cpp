#include <stb_image.h>

#include <nlohmann/json.hpp>

#include "core/units.hpp"
#include "io/files.hpp"
#include "io/raster_file.hpp"
#include "support/program.hpp"

namespace scoria::test {
namespace {

class WaterOnTheCommandLine : public Program {};

}  // namespace

TEST_F(WaterOnTheCommandLine, LavaBuildsLandOnASeaOfNoDataWithoutOpenGl) {
    Raster dem = small_dem();
    const float shore = dem.at(16, 20);
    for (float& height : dem.values) height = height > shore ? height - shore : no_data;
    write_geotiff(scratch / "dem.tif", dem, {});
    hide_opengl();
    const Exit exit =
        run({"run", scenario, "-o", "out", "--set", "terrain.sea_level=0", "--set", "vent.0.rate=15"});
    ASSERT_EQ(exit.status, 0) << exit.errors;
    EXPECT_TRUE(mentions(exit.errors, {"no sea floor", "coast's slope"}));
    EXPECT_GT(json_in("out/summary.json")["new_land_m2"], 500);
    EXPECT_GT(raster_in("out/water_depth.tif").at(59, 20), 10);
    EXPECT_GT(std::ranges::max(raster_in("out/steam.tif").values), 0.01);

    ASSERT_EQ(run({"run", "out/scenario.toml", "-o", "again", "--no-pictures"}).status, 0);
    EXPECT_TRUE(identical(raster_in("again/terrain.tif"), raster_in("out/terrain.tif")));
    EXPECT_TRUE(mentions(
        run({"run", "out/scenario.toml", "-o", "out", "--resume", "--set", "terrain.sea_level=3"}).errors,
        {"sea_level was 0 and is now 3"}));
}

TEST_F(WaterOnTheCommandLine, ARiverNeedsNoVentAndResumesAsAnUnbrokenRun) {
    scratch.write("river.toml", R"(duration = 400
[terrain]
dem = "dem.tif"
[water]
time_factor = 1e7
[[spring]]
position = [500100, 4179800]
rate = 8
end = 300
[[event]]
time = 20
stroke = [[500100, 4179900], [500400, 4179750]]
duration = 0.5
radius = 25
)");
    hide_opengl();
    ASSERT_EQ(run({"run", "river.toml", "-o", "whole"}).status, 0);
    ASSERT_EQ(
        run({"run", "river.toml", "-o", "parts", "--set", "duration=111", "--set", "output.interval=50"})
            .status,
        0);
    ASSERT_EQ(run({"run", "parts/scenario.toml", "-o", "parts", "--resume", "--set", "duration=400"}).status,
              0);
    for (const std::string name : {"terrain.tif", "water_depth.tif", "erosion.tif"})
        EXPECT_TRUE(identical(raster_in("whole/" + name), raster_in("parts/" + name))) << name;
    EXPECT_GT(std::ranges::max(raster_in("whole/erosion.tif").values), 5);
    EXPECT_LT(json_in("whole/summary.json")["water"]["balance_error"], 1e-5);
    EXPECT_TRUE(
        mentions(run({"run", "river.toml", "-o", "whole", "--resume", "--set", "water.manning=0.1"}).errors,
                 {"water.manning was 0.04"}));
}

TEST_F(WaterOnTheCommandLine, AHeightmapHasSixteenBitsAndComesBackWithItsScale) {
    ASSERT_EQ(run({"run", scenario, "-o", "out", "--no-pictures"}).status, 0);
    ASSERT_EQ(run({"export", "out", "--heightmap", "maps/land.png"}).status, 0);
    EXPECT_EQ(stbi_is_16_bit((scratch / "maps/land.png").c_str()), 1);
    const nlohmann::json scale = json_in("maps/land.png.json");
    EXPECT_EQ(scale["pixel_size"], raster_in("out/terrain.tif").grid.cell_size);
    scratch.write("back.toml", "duration = 1\nvent = []\n[terrain]\ndem = 'maps/land.png'");
    ASSERT_EQ(run({"run", "back.toml", "--no-pictures"}).status, 0);
    const Raster there = raster_in("out/terrain.tif");
    const Raster back = raster_in("back.out/terrain.tif");
    ASSERT_EQ(back.values.size(), there.values.size());
    for (std::size_t i = 0; i < back.values.size(); ++i) ASSERT_NEAR(back.values[i], there.values[i], 0.003);

    for (const auto& [damaged, cause] : {std::pair(R"({"pixel_size": 5,})", "is not JSON at byte 18"),
                                         std::pair(R"({"pixel_size": 5})", "two rising numbers")}) {
        scratch.write("maps/land.png.json", damaged);
        EXPECT_TRUE(mentions(run({"run", "back.toml", "-o", "again"}).errors, {"land.png.json", cause}));
    }

    ASSERT_EQ(run({"export", "out", "--heightmap", "large.png", "--size", "257"}).status, 0);
    int width = 0;
    int height = 0;
    stbi_info((scratch / "large.png").c_str(), &width, &height, nullptr);
    EXPECT_EQ(std::pair(width, height), std::pair(257, 171));
    EXPECT_NEAR(json_in("large.png.json")["pixel_size"].get<double>(), 600.0 / 257, 1e-9);
    for (const Words& bad :
         {Words{"export", "out", "--heightmap", "land.jpg"}, Words{"export", "maps", "--heightmap", "a.png"},
          Words{"export", "out", "--heightmap", "out/map.png"}})
        EXPECT_EQ(run(bad).status, 2) << bad[3];
}

}  // namespace scoria::test
