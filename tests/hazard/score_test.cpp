#include "hazard/score.hpp"

#include <fmt/format.h>

#include "io/files.hpp"
#include "io/outline.hpp"
#include "io/raster_file.hpp"
#include "support/support.hpp"

namespace scoria::test {
namespace {

// In metres east and south of the grid's corner.
std::string rectangle(int left, int top, int right, int bottom) {
    return fmt::format("[[{0},{1}],[{2},{1}],[{2},{3}],[{0},{3}],[{0},{1}]]", 500000 + left, 4180000 - top,
                       500000 + right, 4180000 - bottom);
}

class Scores : public testing::Test {
protected:
    void SetUp() override { write_geotiff(scratch / "thickness.tif", thickness, {"", "m"}); }

    Score against(const std::filesystem::path& observed) {
        return score_files(scratch / "", {observed}, Point{500105, 4179895}, warnings);
    }

    Score against_geometry(const std::string& type, const std::string& coordinates) {
        return against(scratch.write(
            "observed.geojson",
            fmt::format(
                R"({{"type":"FeatureCollection","crs":{{"type":"name","properties":{{"name":"EPSG:32633"}}}},
                "features":[{{"type":"Feature","properties":{{}},"geometry":{{"type":"{}","coordinates":{}}}}}]}})",
                type, coordinates)));
    }

    // 200 by 100 m of lava, in a veneer that is too thin to count.
    Raster thickness = sample(small_dem().grid, [](Point at) {
        return at.x > 500100 && at.x < 500300 && at.y < 4179900 && at.y > 4179800 ? 2 : 0.05;
    });
    Scratch scratch;
    std::vector<std::string> warnings;
};

}  // namespace

TEST_F(Scores, CountCellsByTheirCentres) {
    const Score score = against_geometry("Polygon", "[" + rectangle(204, 96, 496, 204) + "]");
    EXPECT_DOUBLE_EQ(score.jaccard(), 0.25);
    EXPECT_DOUBLE_EQ(score.precision(), 0.5);
    EXPECT_DOUBLE_EQ(score.recall(), 1.0 / 3);
    EXPECT_DOUBLE_EQ(score.simulated_runout.value_or(0), std::hypot(190, 90));
    EXPECT_DOUBLE_EQ(score.observed_runout.value_or(0), std::hypot(390, 90));
}

TEST_F(Scores, HolesOverlapsAndClosedLinesAreUnderstood) {
    const std::string whole = rectangle(100, 100, 300, 200);
    EXPECT_DOUBLE_EQ(
        against_geometry("Polygon", "[" + whole + "," + rectangle(120, 120, 170, 160) + "]").jaccard(), 0.9);
    EXPECT_EQ(against_geometry("MultiPolygon", "[[" + whole + "],[" + rectangle(100, 100, 200, 200) + "]]")
                  .jaccard(),
              1);
    EXPECT_EQ(against_geometry("LineString", whole).jaccard(), 1);
}

TEST_F(Scores, ObservedLavaOffTheGridIsMissed) {
    EXPECT_DOUBLE_EQ(against_geometry("Polygon", "[" + rectangle(-100, 100, 300, 200) + "]").recall(), 0.5);
    EXPECT_TRUE(mentions(warnings.at(0), {"25%", "outside"}));
    const std::string far_apart =
        "[[" + rectangle(100, 100, 300, 200) + "],[" + rectangle(300000, 300000, 300200, 300100) + "]]";
    EXPECT_NEAR(against_geometry("MultiPolygon", far_apart).recall(), 0.5, 1e-6);
}

TEST_F(Scores, ScoriasOwnOutlineIsInWgs84AndScoresOne) {
    scratch.write("outline.geojson", outline_geojson(thickness, 60));
    EXPECT_TRUE(mentions(read_file(scratch / "outline.geojson"), {"[ 15.00", ", 37.76"}));
    EXPECT_EQ(read_file(scratch / "outline.geojson").find("crs"), std::string::npos);
    EXPECT_EQ(against(scratch / "outline.geojson").jaccard(), 1);
    EXPECT_TRUE(warnings.empty());
}

TEST_F(Scores, ARasterOnAnotherGridWorksToo) {
    write_geotiff(scratch / "mask.tif", Raster({2, 2, 50, 500100, 4179900, utm_33()}, 1), {"", ""});
    EXPECT_DOUBLE_EQ(against(scratch / "mask.tif").jaccard(), 0.5);
}

TEST_F(Scores, LocalCoordinatesWorkWithoutASystem) {
    thickness.grid = {60, 40, 0.1, 0, 4};  // small enough to pass for degrees
    SetUp();
    scratch.write("outline.geojson", outline_geojson(thickness, 60));
    EXPECT_EQ(against(scratch / "outline.geojson").jaccard(), 1);
}

TEST_F(Scores, FaultsNameTheirCause) {
    EXPECT_TRUE(refuses([&] { against(scratch / "none.shp"); }, {"none.shp", "does not exist"}));
    EXPECT_TRUE(refuses([&] { against(scratch.write("words.geojson", "words")); }, {"cannot be read"}));
    EXPECT_TRUE(refuses([&] { against_geometry("Point", "[500100,4179900]"); }, {"no polygon"}));
}

}  // namespace scoria::test
