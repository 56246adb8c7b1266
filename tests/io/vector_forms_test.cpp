#include <fmt/format.h>
#include <gdal_utils.h>

#include <numeric>

#include "core/text.hpp"
#include "io/features.hpp"
#include "io/files.hpp"
#include "io/gdal_support.hpp"
#include "io/mapped_flow.hpp"
#include "io/spreadsheet.hpp"
#include "scenario/scenario.hpp"
#include "support/support.hpp"
#include "support/zip.hpp"

namespace scoria::test {
namespace {

class VectorForms : public testing::Test {
protected:
    // Each feature as "name x y;".
    std::string places_in(const VectorSource& source) {
        std::string text;
        for (const Feature& feature : read_features(source, warnings)) {
            const Point place = feature.parts.at(0).rings.at(0).at(0);
            text += fmt::format("{} {} {};", feature.name, place.x, place.y);
        }
        return text;
    }

    // In cells of 10 m, on a map of 1 km.
    double cells_in(const VectorSource& source) {
        const Raster mask = read_mapped_flow(source, {100, 100, 10, 0, 1000, utm_33()}, warnings).mask;
        return std::accumulate(mask.values.begin(), mask.values.end(), 0.0);
    }

    std::filesystem::path shapes(const std::vector<std::string>& all) {
        std::string text = "WKT;day\n";
        for (const std::string& shape : all) text += shape + "\n";
        return scratch.write("shapes.csv", text);
    }

    // Adds a table to a file of GDAL's, as a layer.
    std::filesystem::path add_layer(const std::string& file, const std::string& layer,
                                    const std::string& table, std::vector<std::string> words = {}) {
        const gdal::Dataset source = gdal::open(scratch.write("source.csv", table), GDAL_OF_VECTOR,
                                                {"AUTODETECT_TYPE=YES", "KEEP_GEOM_COLUMNS=NO"});
        words.insert(words.end(), {"-nln", layer});
        if (exists(scratch / file)) words.emplace_back("-update");
        const std::unique_ptr<GDALVectorTranslateOptions, decltype(&GDALVectorTranslateOptionsFree)> options(
            GDALVectorTranslateOptionsNew(gdal::option_list(words).data(), nullptr),
            GDALVectorTranslateOptionsFree);
        GDALDatasetH handle = source.get();
        EXPECT_TRUE(gdal::Dataset(
            GDALVectorTranslate((scratch / file).c_str(), nullptr, 1, &handle, options.get(), nullptr)))
            << gdal::last_error();
        return scratch / file;
    }

    static std::string square(const char* kind, int from, int to) {
        const std::string ring = fmt::format("({0} {0},{1} {0},{1} {1},{0} {1},{0} {0})", from, to);
        return std::string_view(kind) == "POLYGON" ? "POLYGON (" + ring + ")" : "LINESTRING " + ring;
    }

    Scratch scratch;
    std::vector<std::string> warnings;
};

}  // namespace

TEST_F(VectorForms, EveryUsualTableOfPlacesGivesTheSamePlaces) {
    for (const std::string_view text : {
             "name,x,y\nMill,500120.5,4179805\nFarm,500025,4179625\n",
             "Places at risk\n\nNAME;Easting (m);Northing "
             "(m)\n;;\nMill;500120,5;4179805\n\nFarm;500025;4179625\n",
             "x y name\n500120.5\t4179805  Mill\n500025 4179625 Farm\n",
             "# x y name\n500120.5 4179805 Mill\n# a remark\n500025 4179625 Farm\n",
             "#,name,POINT_X,POINT_Y\n1,Mill,500120.5,4179805\n2,Farm,500025,4179625\n",
             "village|utm_y|utm_x\n-|m|m\nMill|4179805|500120.5\nFarm|4179625|500025\n",
             "long name,east "
             "side,x,y\nMill,no,\"500,120.5\",\"4,179,805\"\nFarm,yes,\"500,025\",\"4,179,625\"\n",
             "name,geometry\nMill,POINT (500120.5 4179805)\nname,geometry\nFarm,POINT (500025 4179625)\n",
         })
        EXPECT_EQ(places_in({scratch.write("places.txt", text)}),
                  "Mill 500120.5 4179805;Farm 500025 4179625;")
            << text;
    EXPECT_EQ(joined(warnings), "");
}

TEST_F(VectorForms, DegreesMayHaveMinutesAndAHemisphere) {
    EXPECT_EQ(places_in({scratch.write("a.csv",
                                       "name,lat,lon\nA,19°30'N,155.25W\nB,S 21 15 0,\"55°45'0\"\"E\"\n")}),
              "A -155.25 19.5;B 55.75 -21.25;");
}

TEST_F(VectorForms, ANameMayStartWithAHash) {
    EXPECT_EQ(
        places_in({scratch.write("a.csv", "name,x,y\n\"#A\",1,2\n#2 Mill Road,3,4\n#Old,5,6\nFarm,7,8\n")}),
        "#A 1 2;#2 Mill Road 3 4;Farm 7 8;");
    EXPECT_TRUE(mentions(joined(warnings), {"a.csv:4", "#Old", "quotes"}));
    EXPECT_EQ(places_in({scratch.write("a.csv", "id,x,y\n1,1,2\n#2,3,4\n")}), "1 1 2;");
}

TEST_F(VectorForms, AListOfMapCoordinatesNeedsNoHeaderButDegreesDo) {
    EXPECT_EQ(places_in({scratch.write("vents.utm", "# upper\n500120.5\t4179805\n\n500025\t4179625\n")}),
              " 500120.5 4179805; 500025 4179625;");
    EXPECT_TRUE(
        refuses([&] { places_in({scratch.write("vents.txt", "37.7 15.0\n")}); }, {"no header", "lon lat"}));
    EXPECT_TRUE(
        refuses([&] { places_in({scratch.write("vents.csv", "x_start,y_start,x_end,y_end\n1,2,3,4\n")}); },
                {"several columns"}));
    EXPECT_TRUE(refuses([&] { places_in({scratch.write("wide.csv", std::string("\xff\xfex\0,\0y\0", 8))}); },
                        {"UTF-16", "UTF-8"}));
}

TEST_F(VectorForms, SpreadsheetsServeForPlacesAndRates) {
    for (const std::string file : {"book.xlsx", "book.ods"}) {
        add_layer(file, "notes", "remark,by\nprovisional,the survey\n");
        add_layer(file, "places", "name,x,y\nMill,500120.5,4179805\n");
        add_layer(file, "rates", "date,time,rate\n2024-05-03,06:00:00,1.234\n2024-05-04,07:00:00,1.234\n");
        EXPECT_EQ(places_in({scratch / file}), "Mill 500120.5 4179805;") << file;
        const auto volume_from = [&](const std::string& more) {
            Node document =
                parse_document(fmt::format("start_time = 2024-05-03\nduration = 1\nterrain.shape = 'plane'\n"
                                           "[[vent]]\nposition = [9, 9]\nrate = {{ file = '{}'{} }}",
                                           file, more),
                               "s.toml", scratch / "");
            document.sheet_reader = read_spreadsheet;
            return read_scenario(document).vents[0].rate.volume(0, infinity);
        };
        EXPECT_NEAR(volume_from(""), 1.234 * 25 * 3600, 1e-6) << file;
        add_layer(file, "more", "time,rate\n0,1\n10,1\n");
        EXPECT_TRUE(refuses([&] { volume_from(""); }, {"rates, more", "layer"}));
        EXPECT_EQ(volume_from(", layer = 'More'"), 10);
    }
}

TEST_F(VectorForms, AWorkbooksDatesAreWholeWhateverTheirFormatAndFirstYear) {
    std::map<std::string, std::string> parts;
    for (const std::string part :
         gdal::files_in_zip(add_layer("a.xlsx", "rates", "date,rate\n2020-05-02 07:35:00,1\n")))
        parts[part.substr(part.find('}') + 2)] = gdal::zipped_bytes(part).value_or("");
    std::string& styles = parts.at("xl/styles.xml");
    styles.replace(styles.find("HH:MM:SS"), 8, "h:mm");
    std::string& book = parts.at("xl/workbook.xml");
    book.insert(book.find("<sheets"), R"(<workbookPr date1904="1"/>)");
    EXPECT_TRUE(mentions(read_spreadsheet(write_zip(scratch / "b.xlsx", parts)).at(0).text,
                         {"2024-05-03T07:35:00,1"}));
}

TEST_F(VectorForms, LayersAndFeaturesAreChosenAndNeverMergedUnasked) {
    add_layer("all.gpkg", "vents", "WKT,name,day\nPOINT (1 2),A,3\nPOINT (3 4),B,12\n");
    add_layer("all.gpkg", "stations", "WKT,name\nPOINT (5 6),C\n");
    const std::filesystem::path file =
        add_layer("all.gpkg", "flow", "WKT,name\n\"" + square("POLYGON", 0, 100) + "\",D\n");
    EXPECT_TRUE(refuses([&] { places_in({file}); }, {"vents, stations, flow", "layer"}));
    EXPECT_EQ(places_in({file, "Stations"}), "C 5 6;");
    EXPECT_EQ(places_in({file, "*"}), "A 1 2;B 3 4;C 5 6;D 0 0;");
    EXPECT_EQ(places_in({file, "", "day > 4"}), "B 3 4;");
    EXPECT_EQ(places_in({scratch.write("t.csv", "name,x,y,day\nA,1,2,3\nB,3,4,12\n"), "", "day > 4"}),
              "B 3 4;");
    EXPECT_EQ(cells_in({file}), 100) << "layers of points are no outline";
    EXPECT_TRUE(refuses([&] { places_in({file, "roads"}); }, {"no layer \"roads\"", "stations"}));
    EXPECT_TRUE(refuses([&] { places_in({file, "vents", "colour = 1"}); }, {"colour"}));
    EXPECT_TRUE(refuses([&] { places_in({file, "vents", "day = 99"}); }, {"holds nothing"}));
}

TEST_F(VectorForms, AMarginInPiecesOrWithIslandsEnclosesItsGround) {
    const std::vector<std::string> pieces = {"LINESTRING (100 100,500 100)",
                                             "LINESTRING (100 500,500 500,500 101)",
                                             "LINESTRING (100 98,100 503)"};
    EXPECT_EQ(cells_in({shapes(pieces)}), 1600);
    EXPECT_EQ(cells_in({shapes({pieces[0], square("LINE", 200, 400), pieces[1], square("LINE", 250, 300),
                                pieces[2], square("LINE", 700, 800)})}),
              1600 - 400 + 25 + 100);
    EXPECT_EQ(cells_in({shapes({square("LINE", 100, 500), "LINESTRING (100 300,500 300)"})}), 1600)
        << "a contact between two lobes";
    EXPECT_TRUE(refuses(
        [&] {
            cells_in({shapes({pieces[0], pieces[1], square("LINE", 700, 800)})});
        },
        {"open lines"}));
}

TEST_F(VectorForms, OutlinesOfSeveralDatesNeedOneToBeChosen) {
    for (const char* const kind : {"POLYGON", "LINE"}) {
        const std::filesystem::path file =
            shapes({square(kind, 100, 200) + ";1", square(kind, 50, 350) + ";2"});
        EXPECT_TRUE(refuses([&] { cells_in({file}); }, {"2 dates", "where = \"day = 2\""}));
        EXPECT_EQ(cells_in({file, "", "day = 1"}), 100);
        const std::string named =
            "WKT;name\n" + square(kind, 100, 200) + ";Flow 1 May\n" + square(kind, 50, 350) + ";Flow 3 May\n";
        EXPECT_TRUE(refuses([&] { cells_in({scratch.write("named.csv", named)}); }, {"name = 'Flow 3 May'"}));
    }
    EXPECT_EQ(cells_in({shapes({square("POLYGON", 100, 200) + ";1", square("POLYGON", 200, 300) + ";2"})}),
              200);
    EXPECT_TRUE(mentions(joined(warnings), {"2 dates", "counts as one flow"}));
}

TEST_F(VectorForms, AFileWithNoCoordinateSystemTakesTheOneThatIsGiven) {
    const Point corner = Projection(utm_33(), "EPSG:32632")({300, 300}).value_or(Point());
    const std::filesystem::path file =
        shapes({fmt::format("POLYGON (({0} {1},{2} {1},{2} {3},{0} {3},{0} {1}))", corner.x, corner.y,
                            corner.x + 200, corner.y + 200)});
    EXPECT_TRUE(refuses([&] { cells_in({file}); }, {"states no coordinate system", "crs"}));
    EXPECT_NEAR(cells_in({file, "", "", "EPSG:32632"}), 400, 25);
}

TEST_F(VectorForms, AZippedFolderAndAnEditorsOpenStreetMapFileAreRead) {
    add_layer("flow.shp", "flow", "WKT,name\n\"" + square("POLYGON", 0, 100) + "\",D\n");
    std::map<std::string, std::string> files = {{"my data/readme.txt", "x,y\n1,2\n"},
                                                {"__MACOSX/my data/._flow.shp", "x"}};
    for (const std::string name : {"flow.shp", "flow.shx", "flow.dbf"})
        files["my data/" + name] = read_file(scratch / name);
    EXPECT_EQ(cells_in({write_zip(scratch / "flow.zip", files)}), 100);
    EXPECT_EQ(
        places_in({scratch.write(
            "town.osm",
            R"(<?xml version="1.0"?><osm version="0.6"><node id="-2" lon="15" lat="37.5"/><node id="-1" lon="15.1" lat="37.5"/>
        <way id="-3"><nd ref="-2"/><nd ref="-1"/><tag k="highway" v="track"/><tag k="name" v="Lane"/></way></osm>)")}),
        "Lane 15 37.5;");
}

}  // namespace scoria::test
