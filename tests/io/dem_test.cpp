#include "io/dem.hpp"

#include <fmt/format.h>
#include <stb_image_write.h>

#include "core/text.hpp"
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

    static double height_at(Point in_utm) {
        return 900 - 0.2 * (in_utm.x - 500000) + 0.1 * (in_utm.y - 4180000);
    }

    static Raster slope_on(const Grid& grid) {
        const Projection to_utm(grid.crs, utm_33());
        return sample(grid, [&](Point at) { return height_at(to_utm(at).value_or(Point())); });
    }

    static Raster slope_in(const std::string& crs, double cell) {
        const Point corner = Projection(utm_33(), crs)({500000, 4180000}).value_or(Point());
        return slope_on({60, 60, cell, corner.x, corner.y, known_crs(crs, "")});
    }

    // Two cells from any rim, where interpolation has both its sides.
    static double worst_error(const Raster& found) {
        double worst = -1;
        for (int i = 0; i < std::ssize(found.values); ++i) {
            const CellIndex cell{i % found.grid.columns, i / found.grid.columns};
            bool inner = true;
            for (int k = 0; k < 25; ++k)
                inner = inner && found.has_data(cell.column + k % 5 - 2, cell.row + k / 5 - 2);
            if (inner)
                worst = std::max(
                    worst, std::abs(found.values[i] - height_at(found.grid.centre(cell.column, cell.row))));
        }
        if (worst < 0) return infinity;
        return worst;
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

TEST_F(Dem, ASecondBlankLateInAGridIsNeverBlendedIn) {
    for (const std::string blank : {"nan", "-32768"}) {
        std::string text = "ncols 40\nnrows 40\nxllcorner 0\nyllcorner 0\ncellsize 10\nNODATA_value -9999\n";
        for (int i = 0; i < 1600; ++i) text += (i == 1220 ? blank : "100") + (i % 40 == 39 ? "\n" : " ");
        settings.dem = scratch.write("dem.asc", text);
        settings.cell_size = 7;
        for (const float height : read().values)
            ASSERT_TRUE(std::isnan(height) || std::abs(height - 100) < 1e-3) << blank << height;
    }
}

TEST_F(Dem, WhereAlikeTilesOverlapTheFirstCounts) {
    const Grid first{20, 20, 10, 500000, 4180000, utm_33()};
    const Grid second{20, 20, 10, 500100, 4180000, utm_33()};
    save(Raster(first, 1));
    settings.more_tiles = {scratch / "second.tif"};
    write_geotiff(settings.more_tiles[0], Raster(second, 2), {"", "m"});
    const Raster found = read();
    EXPECT_EQ(found.at(15, 5), 1);
    EXPECT_EQ(found.at(25, 5), 2);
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

TEST_F(Dem, DegreesFeetAndMercatorBecomeTheLocalUtmZone) {
    for (const auto& [crs, cell, why] :
         {std::tuple("EPSG:4326", 2e-4, "degrees"),
          {"EPSG:3857", 30.0, "off by 27%"},
          {"+proj=utm +zone=33 +datum=WGS84 +units=ft", 70.0, "not in metres"}}) {
        SCOPED_TRACE(crs);
        save(slope_in(crs, cell));
        warnings.clear();
        const Raster found = read();
        EXPECT_EQ(crs_identifier(found.grid.crs), "EPSG:32633");
        EXPECT_LT(worst_error(found), 0.05);
        ASSERT_EQ(warnings.size(), 1U);
        EXPECT_TRUE(mentions(warnings[0], {why, "reprojected", "zone 33N"}));
    }
    Raster bare = slope_in("EPSG:4326", 2e-4);
    bare.grid.crs = "";
    save(bare);
    EXPECT_LT(worst_error(read()), 0.05);
    EXPECT_TRUE(mentions(warnings.at(1), {"WGS 84", "terrain.crs"}));
}

TEST_F(Dem, RotatedAndSouthUpGridsWithScaleAndOffsetAreTheSameGround) {
    for (const std::array<double, 6>& transform :
         {std::array<double, 6>{500000, 8, 6, 4180000, 6, -8}, {500000, 10, 0, 4179400, 0, 10}}) {
        Raster packed({60, 60}, 0);
        for (int i = 0; i < 3600; ++i) {
            const Point cell{i % 60 + 0.5, std::floor(i / 60.0) + 0.5};
            packed.values[i] =
                single(10 * (height_at({transform[0] + cell.x * transform[1] + cell.y * transform[2],
                                        transform[3] + cell.x * transform[4] + cell.y * transform[5]}) -
                             500));
        }
        packed.grid.crs = utm_33();
        save(packed);
        gdal::Dataset file(GDALOpen(settings.dem.c_str(), GA_Update));
        GDALSetGeoTransform(file.get(), std::array(transform).data());
        GDALSetRasterScale(GDALGetRasterBand(file.get(), 1), 0.1);
        GDALSetRasterOffset(GDALGetRasterBand(file.get(), 1), 500);
        file.reset();
        EXPECT_LT(worst_error(read()), 0.01);
        EXPECT_TRUE(mentions(joined(warnings), {"scale of 0.1", "resampled to 10 m"}));
    }
}

TEST_F(Dem, TilesJoinWithoutASeamAndLeaveNoDataBetweenThem) {
    Raster first = slope_in("EPSG:4326", 2e-4);
    save(first);
    for (const int step : {1, 3}) {
        Grid grid = first.grid;
        grid.west += step * (grid.east() - grid.west);
        write_geotiff(settings.more_tiles.emplace_back(scratch / fmt::format("{}.tif", step)), slope_on(grid),
                      {"", "m"});
    }
    const Raster found = read();
    EXPECT_LT(worst_error(found), 0.05);
    const int row = found.grid.rows / 2;
    EXPECT_TRUE(found.has_data(found.grid.columns / 4, row));
    EXPECT_FALSE(found.has_data(found.grid.columns * 5 / 8, row));
    EXPECT_TRUE(mentions(warnings.at(0), {"3 tiles"}));
}

TEST_F(Dem, ARadiusReadsOnlyItsWindowOfAHugeFile) {
    settings.dem = scratch.write(
        "world.vrt", R"(<VRTDataset rasterXSize="1296000" rasterYSize="600000"><SRS>EPSG:4326</SRS>
        <GeoTransform>-180, 0.000277777777777778, 0, 83, 0, -0.000277777777777778</GeoTransform>
        <VRTRasterBand dataType="Float32" band="1"/></VRTDataset>)");
    settings.radius = 1000;
    const Raster found = read_dem(settings, warnings, {{{-155.1, 19.4}}, lonlat_crs});
    EXPECT_EQ(crs_identifier(found.grid.crs), "EPSG:32605");
    EXPECT_NEAR(found.grid.east() - found.grid.west, 2000, 60);
    save(slope_in("EPSG:4326", 2e-4));
    EXPECT_TRUE(refuses(
        [&] {
            read_dem(settings, warnings, {{{37.76, 15.005}}, lonlat_crs});
        },
        {"longitude comes first"}));
}

TEST_F(Dem, AsciiGridsWithNanCommasOrAByteOrderMark) {
    const std::string head = "ncols 3\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 1\n";
    for (const std::string& text : {head + "NODATA_value nan\nnan -1 0\n1 2 3.5\n",
                                    "\ufeff" + head + "NODATA_value -9\n-9 -1 0\n1 2 3.5\n",
                                    head + "NODATA_value -9\n-9\n-1,0\n0\n1\n2\n3,5\n"}) {
        settings.dem = scratch.write("a.asc", text);
        const Raster found = read();
        EXPECT_FALSE(found.has_data(0, 0));
        EXPECT_EQ(std::vector(found.values.begin() + 1, found.values.end()),
                  (std::vector<float>{-1, 0, 1, 2, 3.5}));
    }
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
