#include "io/dem.hpp"

#include <fmt/core.h>
#include <stb_image_write.h>

#include "io/crs.hpp"
#include "io/files.hpp"
#include "io/gdal_support.hpp"
#include "io/raster_file.hpp"
#include "support/support.hpp"

namespace scoria::test {
namespace {

class Dem : public testing::Test {
protected:
    Raster read() { return read_dem(settings, warnings); }

    testing::AssertionResult is_refused(std::initializer_list<std::string_view> parts) {
        return refuses([this] { read(); }, parts);
    }

    void save(const Raster& raster, const std::string& unit = "m") {
        settings.dem = scratch / "dem.tif";
        write_geotiff(settings.dem, raster, {"", unit});
    }

    void save_in(const std::string& crs, double cell, Point corner) {
        save(Raster({8, 8, cell, corner.x, corner.y, gdal::wkt_of(gdal::parse_crs(crs).get())}, 100));
    }

    Scratch scratch;
    TerrainSettings settings;
    std::vector<std::string> warnings;
};

}  // namespace

TEST_F(Dem, KeepsItsOwnGridAndSystem) {
    Raster dem = small_dem();
    dem.at(3, 4) = no_data;
    save(dem);
    const Raster found = read();
    EXPECT_TRUE(identical(found, dem));
    EXPECT_EQ(found.grid.west, 500000);
    EXPECT_EQ(found.grid.north, 4180000);
    EXPECT_EQ(crs_identifier(found.grid.crs), "EPSG:32633");
    EXPECT_TRUE(warnings.empty());
}

TEST_F(Dem, IsCroppedToWholeCellsAndResampledInPlace) {
    const auto plane = [](Point at) { return 0.2 * (at.x - 500000) + 0.1 * (at.y - 4170000); };
    save(sample(small_dem().grid, plane));
    settings.bounds = {500101, 4179701, 500299, 4179899};
    for (const double cell : {10, 20, 5}) {
        settings.cell_size = cell;
        const Raster found = read();
        EXPECT_EQ(found.grid.columns, 200 / cell);
        EXPECT_EQ(found.grid.west, 500100);
        EXPECT_NEAR(found.at(3, 4), plane(found.grid.centre(3, 4)), 1e-3);
    }
    settings.bounds = {0, 0, 10, 10};
    EXPECT_TRUE(is_refused({"terrain.bounds", "500000"}));
}

TEST_F(Dem, ReadsAsciiGridsAsPeopleHaveThem) {
    settings.dem = scratch.write("a.asc",
                                 "NCOLS 2\r\nNROWS 2\r\nXLLCENTER 105\r\nYLLCENTER 205\r\nCELLSIZE "
                                 "10\r\nNODATA_VALUE 0\r\n 1.5 0\r\n 3 4\r\n");
    settings.crs = "EPSG:32633";
    Raster found = read();
    EXPECT_EQ(found.grid.north, 220);
    EXPECT_EQ(found.at(0, 0), 1.5);
    EXPECT_FALSE(found.has_data(1, 0));
    EXPECT_EQ(crs_identifier(found.grid.crs), "EPSG:32633");

    settings.dem =
        scratch.write("b.asc", "ncols 2\nnrows 2\nxllcorner 0\nyllcorner 0\ndx 10\ndy 20\n7 7\n7 7\n");
    found = read();
    EXPECT_EQ(found.grid.rows, 4);
    EXPECT_EQ(found.at(1, 3), 7);
    EXPECT_TRUE(mentions(warnings.back(), {"resampled to 10 m"}));
}

TEST_F(Dem, NoDataIsNeverAHeightEvenIfUndeclared) {
    settings.dem = scratch.write(
        "a.asc",
        "ncols 4\nnrows 4\nxllcorner 0\nyllcorner 0\ncellsize 10\n-9999 5 5 5\n5 5 5 5\n5 5 5 5\n5 5 5 5\n");
    EXPECT_FALSE(read().has_data(0, 0));
    settings.cell_size = 20;
    EXPECT_EQ(read().at(0, 0), 5);
}

TEST_F(Dem, FeetOfHeightBecomeMetres) {
    save(Raster(small_dem().grid, 1000), "ft");
    EXPECT_FLOAT_EQ(read().at(0, 0), 304.8F);
}

TEST_F(Dem, ABareHeightmapNeedsItsScale) {
    const std::array<unsigned char, 12> pixels = {0, 51, 102, 255};
    settings.dem = scratch / "map.png";
    stbi_write_png(settings.dem.c_str(), 2, 2, 1, pixels.data(), 2);
    EXPECT_TRUE(is_refused({"terrain.pixel_size", "terrain.height_range"}));
    settings.pixel_size = 30;
    settings.height_range = {100, 600};
    EXPECT_EQ(read().values, (std::vector<float>{100, 200, 300, 600}));
    EXPECT_EQ(read().grid.north, 60);
    stbi_write_png(settings.dem.c_str(), 2, 2, 3, pixels.data(), 6);
    EXPECT_TRUE(is_refused({"colour picture"}));
}

TEST_F(Dem, WhatNeedsReprojectingIsRefusedByName) {
    save_in("EPSG:4326", 0.001, {15, 37});
    EXPECT_TRUE(is_refused({"degrees", "gdalwarp -t_srs EPSG:32633"}));
    save_in("", 0.001, {15, 37});
    EXPECT_TRUE(is_refused({"degrees"}));
    save_in("EPSG:3857", 30, {1669000, 4544000});
    EXPECT_TRUE(is_refused({"Pseudo-Mercator", "27%"}));
    save_in("EPSG:2227", 30, {6e6, 2e6});
    EXPECT_TRUE(is_refused({"foot"}));
}

TEST_F(Dem, FaultsNameTheirCause) {
    save(small_dem());
    settings.crs = "EPSG:32605";
    EXPECT_TRUE(is_refused({"zone 33N", "EPSG:32605"}));
    settings.crs = "";
    settings.dem = scratch.write("cut.tif", read_file(scratch / "dem.tif").substr(0, 2000));
    EXPECT_TRUE(is_refused({"cut.tif", "damaged"}));
    settings.dem = scratch.write("words.tif", "no raster");
    EXPECT_TRUE(is_refused({"words.tif", "cannot be read"}));
    settings.dem = scratch.write("huge.vrt", R"(<VRTDataset rasterXSize="50000" rasterYSize="40000">
        <GeoTransform>0, 1, 0, 0, 0, -1</GeoTransform><VRTRasterBand dataType="Float32" band="1"/></VRTDataset>)");
    EXPECT_TRUE(is_refused({"50000 x 40000", "100 million", "40.0 GB", "terrain.bounds"}));
    settings.bounds = {0, -100, 100, 0};
    EXPECT_EQ(read().grid.size(), 10000U);
}

}  // namespace scoria::test
