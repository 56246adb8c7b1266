#include <cpl_conv.h>
#include <fmt/format.h>

#include "core/text.hpp"
#include "io/dem.hpp"
#include "io/gdal_support.hpp"
#include "support/support.hpp"
#include "support/zip.hpp"

namespace scoria::test {
namespace {

// Every file holds a plane on 6 x 4 cells of 10 m, whose south-west corner is at (1000, 2000).
class RasterForms : public testing::Test {
protected:
    static double plane(int column, int row) { return 500.25 - column + 3 * row; }

    static std::string rows_of(const std::function<std::string(double)>& spell,
                               const std::string& gap = " ") {
        std::string text;
        for (int i = 0; i < 24; ++i) text += spell(plane(i % 6, i / 6)) + (i % 6 == 5 ? "\n" : gap);
        return text;
    }

    static std::string plain(double value) { return fmt::format("{}", value); }
    static std::string replaced(std::string text, const std::string& part, const std::string& by) {
        return text.replace(text.find(part), part.size(), by);
    }

    Raster read(const std::filesystem::path& file) {
        settings.dem = file;
        return read_dem(settings, warnings);
    }

    void expect_plane(const std::filesystem::path& file, int voids = 0) {
        const Raster found = read(file);
        ASSERT_EQ(found.grid.columns, 6);
        ASSERT_EQ(found.grid.rows, 4);
        EXPECT_DOUBLE_EQ(found.grid.west, 1000);
        EXPECT_DOUBLE_EQ(found.grid.north, 2040);
        for (int i = 0; i < 24; ++i) {
            if (std::isnan(found.values[i])) --voids;
            EXPECT_FALSE(std::abs(found.values[i] - plane(i % 6, i / 6)) > 1e-3) << i;
        }
        EXPECT_EQ(voids, 0);
    }

    testing::AssertionResult is_refused(const std::string& name, const std::string& text,
                                        std::initializer_list<std::string_view> parts) {
        return refuses([&] { read(scratch.write(name, text)); }, parts);
    }

    // Through a virtual file, whose arrays and dimensions are written out as they stand.
    std::filesystem::path netcdf(const std::string& x, const std::string& y, bool x_first,
                                 const std::vector<std::string>& variables, const std::string& unit = "") {
        const double scale = unit == "km" ? 1e-3 : 1;
        const auto axis = [&](const std::string& name, int size, double first) {
            return fmt::format(
                R"(<Dimension name="{0}" size="{1}" indexingVariable="{0}"/><Array name="{0}"><DataType>Float64</DataType><DimensionRef ref="{0}"/>)"
                R"(<Unit>{4}</Unit><RegularlySpacedValues start="{2}" increment="{3}"/></Array>)",
                name, size, scale * first, scale * 10, unit);
        };
        std::string values;
        for (int i = 0; i < 24; ++i)
            values += plain(100 * (x_first ? plane(i / 4, 3 - i % 4) : plane(i % 6, 3 - i / 6))) + " ";
        std::string text = R"(<VRTDataset><Group name="/">)" + axis(x, 6, 1005) + axis(y, 4, 2005);
        for (const std::string& name : variables) {
            text += fmt::format(
                R"(<Array name="{}"><DataType>Float64</DataType><DimensionRef ref="{}"/><DimensionRef ref="{}"/><Unit>cm</Unit>{}</Array>)",
                name, x_first ? x : y, x_first ? y : x,
                name == variables.back() ? "<InlineValues>" + values + "</InlineValues>"
                                         : "<ConstantValue>1</ConstantValue>");
        }
        std::filesystem::path file = scratch / fmt::format("dem{}.nc", ++files);
        const gdal::Dataset source =
            gdal::open(scratch.write("dem.vrt", text + "</Group></VRTDataset>"), GDAL_OF_MULTIDIM_RASTER);
        EXPECT_TRUE(source && gdal::Dataset(GDALCreateCopy(GDALGetDriverByName("netCDF"), file.c_str(),
                                                           source.get(), FALSE, nullptr, nullptr, nullptr)))
            << gdal::last_error();
        return file;
    }

    const std::string esri =
        "ncols 6\nnrows 4\nxllcorner 1000\nyllcorner 2000\ncellsize 10\nNODATA_value -9999\n";
    const std::string grass = "north: 2040\nsouth: 2000\neast: 1060\nwest: 1000\nrows: 4\ncols: 6\n";
    Scratch scratch;
    TerrainSettings settings;
    std::vector<std::string> warnings;
    int files = 0;
};

}  // namespace

TEST_F(RasterForms, EveryUsualTextGridGivesTheSamePlane) {
    const auto fortran = [](double value) { return replaced(fmt::format("{:.6E}", value), "E", "D"); };
    const auto comma = [](double value) { return replaced(plain(value), ".", ","); };
    for (const std::string& text : {
             esri + rows_of(plain),
             esri + rows_of(fortran),
             esri + rows_of(comma),
             esri + rows_of(comma, ";"),
             esri + rows_of(plain) + "PROJECTION\nNOTES\n",
             replaced(esri, "cellsize 10", "cellsize ,1E+02") + rows_of(comma),
             esri + rows_of(plain, ","),
             esri + rows_of(plain, "\n\n"),
             "\xef\xbb\xbfSurvey of 2019\r\n\r\n" + esri + rows_of(plain, "\t"),
             "NROWS 4\nNCOLS 6\nXLLCENTER 1005\nYLLCENTER 2005\nDX 10\nDY 10\n" + rows_of(plain),
             "6 ncols\n4 nrows\n1005 xlower\n2005 ylower\n10 cellsize\n-9999 nodata_value\n" + rows_of(plain),
             grass + rows_of(plain),
             grass + "multiplier: 0.01\n" + rows_of([](double value) { return plain(100 * value); }),
         }) {
        SCOPED_TRACE(text);
        expect_plane(scratch.write("dem.txt", text));
    }
    std::string surfer = "DSAA\n6 4\n1005 1055\n2005 2035\n495 510\n";
    for (int i = 0; i < 24; ++i)
        surfer += (i == 7 ? "1.70141e+038" : fortran(plane(i % 6, 3 - i / 6))) + (i % 4 == 3 ? "\n" : " ");
    expect_plane(scratch.write("dem.grd", surfer), 1);
    expect_plane(write_zip(scratch / "dem.zip", {{"tile/dem.asc", esri + rows_of(fortran)},
                                                 {"tile/readme.txt", "Hello"},
                                                 {"__MACOSX/tile/._dem.asc", "x"}}));
}

TEST_F(RasterForms, AWordForNoDataIsNoHeight) {
    for (const char* const word : {"*", "NaN", "-nan", "NA", "null", "-9999.0"}) {
        SCOPED_TRACE(word);
        expect_plane(scratch.write("dem.asc",
                                   esri + replaced(replaced(rows_of(plain), "500.25", word), "505.25", word)),
                     2);
    }
    expect_plane(
        scratch.write("dem.asc", grass + "null: void\n" + replaced(rows_of(plain), "500.25", "void")), 1);
}

TEST_F(RasterForms, AFaultyTextGridIsRefusedWithItsCause) {
    EXPECT_TRUE(is_refused("a.asc", replaced(esri, "ncols 6", "ncols 5") + rows_of(plain),
                           {"24 values", "5 columns"}));
    EXPECT_TRUE(
        is_refused("a.asc", replaced(esri, "nrows 4", "nrows 5") + rows_of(plain), {"24 values", "5 rows"}));
    EXPECT_TRUE(is_refused("a.asc", replaced(esri, "ncols 6\nnrows 4", "ncols 4\nnrows 6") + rows_of(plain),
                           {"swapped"}));
    EXPECT_TRUE(
        is_refused("a.asc", esri + replaced(rows_of(plain), "505.25", "5O5.25"), {"line 9", "5O5.25"}));
    EXPECT_TRUE(
        is_refused("a.asc", replaced(esri, "xllcorner 1000\n", "") + rows_of(plain), {"no xllcorner"}));
    EXPECT_TRUE(
        is_refused("a.asc", replaced(esri, "xllcorner", "xorigin") + rows_of(plain), {"xorigin", "header"}));
}

TEST_F(RasterForms, PointsOnAGridMayComeInAnyOrderAndWithGaps) {
    std::string by_columns;
    std::string shuffled = "Survey\nHeight;Northing;Easting\n";
    for (int i = 1; i < 24; ++i) {
        by_columns += fmt::format("{} {} {}\n", 1005 + i / 4 * 10, 2035 - i % 4 * 10, plane(i / 4, i % 4));
        const int cell = i * 7 % 24;
        shuffled += fmt::format("{};{};{}\n", replaced(plain(plane(cell % 6, cell / 6)), ".", ","),
                                2035 - cell / 6 * 10, 1005 + cell % 6 * 10);
    }
    expect_plane(scratch.write("dem.xyz", by_columns), 1);
    expect_plane(scratch.write("dem.csv", shuffled), 1);
    EXPECT_TRUE(
        is_refused("a.xyz", by_columns + "1013.7 2021.3 5\n1044.1 2008.9 6\n", {"not on a regular grid"}));
    EXPECT_TRUE(is_refused("a.xyz", by_columns + "1055 2005 5\n", {"two heights"}));
}

TEST_F(RasterForms, NetcdfIsPlacedByItsCoordinates) {
    for (const bool x_first : {false, true}) {
        SCOPED_TRACE(x_first);
        expect_plane(netcdf("x", "y", x_first, {"z"}));
        expect_plane(netcdf("Easting", "Northing", x_first, {"z"}, "km"));
    }
    EXPECT_TRUE(refuses([&] { read(netcdf("a", "b", false, {"z"})); }, {"which of its axes"}));
    const std::filesystem::path several = netcdf("x", "y", false, {"slope", "bed"});
    EXPECT_TRUE(refuses([&] { read(several); }, {"slope", "bed", "terrain.variable"}));
    settings.variable = "Bed";
    expect_plane(several);
}

}  // namespace scoria::test
