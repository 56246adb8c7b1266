#include "run/observations.hpp"

#include <fmt/format.h>

#include "core/random.hpp"
#include "io/raster_file.hpp"
#include "run/source.hpp"
#include "support/support.hpp"

namespace scoria::test {
namespace {

class Observations : public testing::Test {
protected:
    std::vector<Observation> read(const std::filesystem::path& file,
                                  std::vector<std::string> overrides = {}) {
        overrides.insert(overrides.begin(), {"start_time=2026-03-01T06:00:00+01:00", "duration=30 d",
                                             "observation.0.file=" + file.string()});
        const Source source = open_source(write_small_scenario(scratch).string(), overrides);
        return read_observations(source.scenario, source.setup, 0, warnings);
    }

    // Of 20 cells from the given x on.
    static std::string square(int x) {
        return fmt::format("\"POLYGON(({0} 4179800,{1} 4179800,{1} 4179820,{0} 4179820,{0} 4179800))\"",
                           500000 + x, 500100 + x);
    }

    static std::ptrdiff_t count_of(const std::vector<bool>& cells) {
        return std::count(cells.begin(), cells.end(), true);
    }

    Scratch scratch;
    std::vector<std::string> warnings;
};

}  // namespace

TEST_F(Observations, TimesAreReadAsObservatoriesWriteThem) {
    const auto times = [&](const std::string& field, const std::string& first, const std::string& second,
                           const std::vector<std::string>& overrides = {}) {
        std::vector<double> hours;
        for (const Observation& seen :
             read(scratch.write("seen.csv", fmt::format("{},WKT\n{},{}\n{},{}\n", field, second, square(100),
                                                        first, square(0))),
                  overrides))
            hours.push_back(seen.time / 3600);
        return hours;
    };
    using Hours = std::vector<double>;
    EXPECT_EQ(times("utc", "2026-03-02T05:00Z", "2026-03-03T05:00Z"), Hours({24, 48}));
    EXPECT_EQ(times("fecha", "02/03/2026 06:00", "14/03/2026 06:00"), Hours({24, 13 * 24}));
    EXPECT_EQ(times("DATE", "20260302", "20260303"), Hours({18, 42}));
    EXPECT_EQ(times("time_s", "3600", "7200"), Hours({1, 2}));
    EXPECT_EQ(times("day", "1", "2"), Hours({24, 48}));
    EXPECT_TRUE(refuses([&] { times("date", "02/03/2026", "04/03/2026"); }, {"seen.csv", "02/03/2026"}) ||
                refuses([&] { times("date", "02/03/2026", "04/03/2026"); }, {"seen.csv", "04/03/2026"}));
    EXPECT_TRUE(refuses([&] { times("date", "46083", "46084"); }, {"46084", "is no date"}));
    EXPECT_TRUE(refuses([&] { times("date", "", "2026-03-03"); }, {"feature 2 has no date"}));
    EXPECT_TRUE(refuses([&] { times("date", "2026-02-03", "2026-03-03"); }, {"not after the start"}));
    EXPECT_TRUE(
        refuses([&] { times("day", "1", "2", {"observation.0.time_field=when"}); }, {"no attribute", "day"}));
}

TEST_F(Observations, AKmlHasItsTimeStamps) {
    const std::string mark =
        "<Placemark><TimeStamp><when>{}</when></TimeStamp><Point><coordinates>15.002,37.7655</coordinates></"
        "Point></Placemark>";
    const std::vector<Observation> all = read(scratch.write(
        "seen.kml", R"(<kml xmlns="http://www.opengis.net/kml/2.2"><Document>)" +
                        fmt::format(fmt::runtime(mark), "2026-03-01T08:00:00Z") +
                        fmt::format(fmt::runtime(mark), "2026-03-01T12:30:00+02:00") + "</Document></kml>"));
    ASSERT_EQ(all.size(), 2U);
    EXPECT_EQ(all[0].time, 3 * 3600);
    EXPECT_EQ(all[1].time, 5.5 * 3600);
}

TEST_F(Observations, DailyAdditionsAddUpAndAFrontShowsNoBareGround) {
    const std::vector<Observation> all = read(scratch.write(
        "seen.csv",
        fmt::format("time_s,WKT\n100,{}\n200,{}\n300,\"LINESTRING(500305 4179775,500305 4179815)\"\n",
                    square(0), square(100))));
    ASSERT_EQ(all.size(), 3U);
    EXPECT_EQ(count_of(all[1].lava), 40);
    EXPECT_EQ(count_of(all[1].bare), 2400 - 40);
    EXPECT_EQ(count_of(all[2].lava), 45);
    EXPECT_FALSE(all[2].is_a_map());
}

TEST_F(Observations, ARasterIsThicknessOrAMaskAndNoiseIsNotLava) {
    const auto read_as = [&](double inside, double outside, double noise) {
        const Raster values = sample({120, 80, 5, 500000, 4180000, utm_33()}, [&](Point at) {
            return (at.x < 500100 ? inside : outside) +
                   noise * (random_unit(1, std::lround(at.x) / 10, std::lround(at.y) / 10) - 0.5);
        });
        write_geotiff(scratch / "seen.tif", values, {"", "m"});
        return read(scratch / "seen.tif", {"observation.0.time=1 h"}).at(0);
    };
    for (const Observation& seen :
         {read_as(4, 0, 0), read_as(4, NAN, 0), read_as(4, 0, 2.3), read_as(1, 0, 0), read_as(255, 0, 0)}) {
        EXPECT_NEAR(count_of(seen.lava), 400, 10);
        EXPECT_GT(count_of(seen.bare), 900);
    }
    EXPECT_EQ(read_as(4, 0, 0).thickness.at(0), 4);
    EXPECT_TRUE(read_as(1, 0, 0).thickness.empty());
    EXPECT_TRUE(refuses([&] { read_as(2400, 2300, 0); }, {"not heights"}));
}

}  // namespace scoria::test
