#include <fmt/format.h>

#include "io/crs.hpp"
#include "io/gdal_support.hpp"
#include "io/raster_file.hpp"
#include "support/file_server.hpp"
#include "support/program.hpp"

namespace scoria::test {
namespace {

// Four tiles meet at 15° W, 50° N: two of GLO-30 with unlike columns, one that it withholds, and open sea.
class DemProgram : public Program {
protected:
    static constexpr const char* northern = "Copernicus_DSM_COG_10_N50_00_W016_00_DEM";

    DemProgram() {
        environment = {{"no_proxy", "127.0.0.1"}, {"XDG_CACHE_HOME", (scratch / "cache").string()}};
        offer("30m", northern, {-16, 50}, 240);
        offer("30m", "Copernicus_DSM_COG_10_N49_00_W016_00_DEM", {-16, 49}, 360);
        offer("90m", "Copernicus_DSM_COG_30_N50_00_W015_00_DEM", {-15, 50}, 200);
    }

    static double height_at(Point lonlat) { return 500 + 300 * (lonlat.x + 15) + 200 * (lonlat.y - 50); }

    // As in the real tiles, the first cell's centre is on the north-west corner.
    void offer(const std::string& bucket, const std::string& name, Point corner, int columns) {
        constexpr int rows = 360;
        const std::filesystem::path file = scratch / fmt::format("{0}/{1}/{1}.tif", bucket, name);
        write_geotiff(
            file,
            sample({columns, rows, 1, -0.5, 0.5, known_crs(lonlat_crs, "")},
                   [&](Point cell) {
                       return height_at({corner.x + cell.x / columns, corner.y + 1 + cell.y / rows});
                   }),
            {"", "m"});
        std::array<double, 6> transform = {
            corner.x - 0.5 / columns, 1.0 / columns, 0, corner.y + 1 + 0.5 / rows, 0, -1.0 / rows};
        GDALSetGeoTransform(gdal::Dataset(GDALOpen(file.c_str(), GA_Update)).get(), transform.data());
        write_file(scratch / (bucket + "/tileList.txt"), lists[bucket] += name + "\r\n");
    }

    Exit fetch(const std::string& lonlat) {
        return run({"dem", "--lonlat", lonlat, "--radius", "12km", "--cell-size", "200", "-o", "out.tif",
                    "--base-url", server.url() + "/30m"});
    }

    std::map<std::string, std::string> lists;
    FileServer server{scratch / ""};
};

}  // namespace

TEST_F(DemProgram, JoinsUnlikeTilesTheFallbackAndTheSeaAndKeepsThem) {
    const Exit exit = fetch("-15,50");
    ASSERT_EQ(exit.status, 0) << exit.errors;
    EXPECT_TRUE(mentions(exit.errors, {"GLO-90", "canopy", "predates", "DLR"}));
    const LabelledRaster dem = read_raster(scratch / "out.tif");
    EXPECT_EQ(crs_identifier(dem.raster.grid.crs), "EPSG:32628");
    EXPECT_TRUE(mentions(dem.label.metadata.at("TIFFTAG_COPYRIGHT"), {"COPERNICUS"}));
    EXPECT_TRUE(std::ranges::none_of(dem.raster.values, [](float height) { return std::isnan(height); }));
    const Projection to_degrees(dem.raster.grid.crs, lonlat_crs);
    for (const CellIndex cell : {CellIndex{20, 20}, {100, 20}, {20, 100}})
        EXPECT_NEAR(dem.raster.at(cell.column, cell.row),
                    height_at(to_degrees(dem.raster.grid.centre(cell.column, cell.row)).value_or(Point())),
                    0.05);
    EXPECT_EQ(dem.raster.at(100, 100), 0);

    const int requests = server.requests();
    EXPECT_EQ(fetch("-15,50").status, 0);
    EXPECT_EQ(server.requests(), requests);
}

TEST_F(DemProgram, AListedTileThatIsDamagedOrMissingIsNeverSea) {
    const std::string name = fmt::format("30m/{0}/{0}.tif", northern);
    const std::string whole = read_file(scratch / name);
    scratch.write(name, whole.substr(0, whole.size() / 2));
    EXPECT_TRUE(mentions(fetch("-15,50").errors, {northern, "damaged"}));
    std::filesystem::remove(scratch / name);
    const Exit exit = fetch("-15,50");
    EXPECT_EQ(exit.status, 1);
    EXPECT_TRUE(mentions(exit.errors, {northern, "404"}));
    EXPECT_FALSE(std::filesystem::exists(scratch / "out.tif"));
}

TEST_F(DemProgram, OpenSeaAndSwappedDegreesGetAHint) {
    for (const char* const lonlat : {"50,-15", "19.4,-155.3"}) {
        const Exit exit = fetch(lonlat);
        EXPECT_EQ(exit.status, 2);
        EXPECT_TRUE(mentions(exit.errors, {"longitude comes first"}));
    }
}

}  // namespace scoria::test
