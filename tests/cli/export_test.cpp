#include <stb_image.h>

#include "core/units.hpp"
#include "support/program.hpp"

namespace scoria::test {
namespace {

class Exporting : public Program {
protected:
    // One band of a map in maps/, in its own unit.
    Raster map_of(const std::string& name, int band = 0) {
        const nlohmann::json scale = json_in("maps/height.png.json");
        const std::array<double, 2> range =
            name == "height.png" ? scale["height_range"] : json_in("maps/ranges.json")[name];
        Grid grid{0, 0, scale["pixel_size"], scale["west"], scale["north"]};
        int bands = 0;
        const std::unique_ptr<stbi_us, decltype(&stbi_image_free)> levels(
            stbi_load_16((scratch / "maps" / name).c_str(), &grid.columns, &grid.rows, &bands, 0),
            stbi_image_free);
        Raster map(grid, 0);
        for (std::size_t i = 0; i < grid.size(); ++i)
            map.values[i] = single(std::lerp(range[0], range[1], levels.get()[i * bands + band] / 65535.0));
        return map;
    }
};

}  // namespace

TEST_F(Exporting, TextureMapsHoldTheResultsWithinTheirBoundsAndFlowDownhill) {
    write_geotiff(scratch / "slope.tif",
                  sample({60, 60, 5, 1000, 2300}, [](Point at) { return 0.2 * (at.y - at.x); }), {"", "m"});
    scratch.write(
        "slope.toml",
        "duration = 900\n[terrain]\ndem = 'slope.tif'\n[[vent]]\nposition = [1062, 2238]\nrate = 3");
    ASSERT_EQ(run({"run", "slope.toml", "--no-pictures"}).status, 0);
    const Exit exit = run({"export", "slope.out", "--textures", "maps", "--bounds", "1022,2050,1900,2280"});
    ASSERT_EQ(exit.status, 0) << exit.errors;

    const Raster height = map_of("height.png");
    const Grid& grid = height.grid;
    EXPECT_EQ((std::array{grid.west, grid.south(), grid.east(), grid.north}),
              (std::array{1020.0, 2050.0, 1300.0, 2280.0}));
    const auto largest_miss = [&](const Raster& map, const std::string& result) {
        const Raster whole = raster_in("slope.out/" + result);
        float miss = 0;
        for (std::size_t i = 0; i < grid.size(); ++i) {
            const CellIndex cell = grid.cell_of(i);
            miss = std::fmax(miss, std::abs(map.values[i] - whole.at(cell.column + 4, cell.row + 4)));
        }
        return miss;
    };
    EXPECT_LT(largest_miss(height, "terrain.tif"), 0.002);
    EXPECT_LT(largest_miss(map_of("thickness.png"), "thickness.tif"), 0.001);
    EXPECT_LT(largest_miss(map_of("temperature.png"), "temperature.tif"), 0.02);

    // 20 m to the south-east of the vent, which is downhill.
    const float speed = raster_in("slope.out/speed.tif").at(15, 15);
    EXPECT_GT(speed, 0.05);
    EXPECT_NEAR(map_of("flow.png", 0).at(11, 11), speed / std::sqrt(2), 0.2 * speed);
    EXPECT_NEAR(map_of("flow.png", 1).at(11, 11), -speed / std::sqrt(2), 0.2 * speed);
    EXPECT_LT(map_of("crust.png").at(11, 11), 0.9);
    EXPECT_EQ(map_of("crust.png").at(50, 2), 1);

    for (const auto& [bounds, cause] : {std::pair("0,0,10,10", "1000,2000,1300,2300"),
                                        std::pair("1100,2200,1050,2250", "west under east")}) {
        const Exit refused = run({"export", "slope.out", "--textures", "none", "--bounds", bounds});
        EXPECT_EQ(refused.status, 2);
        EXPECT_TRUE(mentions(refused.errors, {cause}));
    }
    EXPECT_FALSE(std::filesystem::exists(scratch / "none"));
    EXPECT_TRUE(
        mentions(run({"export", "slope.out", "--textures", "slope.toml/maps"}).errors, {"slope.toml/maps"}));
    EXPECT_TRUE(
        mentions(run({"export", "slope.toml", "--textures", "maps"}).errors, {"not a result folder"}));
}

}  // namespace scoria::test
