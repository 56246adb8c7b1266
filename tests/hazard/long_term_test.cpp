// Distributions, classes of eruption, past vents and the chance of inundation.

#include "core/normal.hpp"
#include "hazard/ensemble/ensemble.hpp"
#include "hazard/family.hpp"
#include "io/files.hpp"
#include "io/raster_file.hpp"
#include "support/support.hpp"

namespace scoria::test {
namespace {

class LongTerm : public testing::Test {
protected:
    [[nodiscard]] Family family(const std::vector<std::string>& overrides) const {
        return {load_document(scenario, overrides), scenario};
    }

    Scratch scratch;
    std::string scenario = write_small_scenario(scratch);
};

QuantileOf always(double quantile) {
    return [quantile](const std::string& /*key*/) { return quantile; };
}

const std::string classes =
    R"(vent.0.class=[{ name = "small", weight = 3, rate = 1, end = "10 min" }, { name = "=large", rate = { uniform = [4, 6] } }])";

}  // namespace

TEST_F(LongTerm, ALogNormalHasItsMedianAndFactor) {
    const Family rates = family({"rate_scale={ log_normal = [3, 2] }"});
    EXPECT_NEAR(rates.at(always(0.5)).rate_scale, 3, 1e-4);
    EXPECT_NEAR(rates.at(always(normal_share(-2))).rate_scale, 0.75, 1e-4);
    EXPECT_TRUE(refuses([&] { std::ignore = family({"rate_scale={ log_normal = [3, 0.5] }"}); }, {"factor"}));
    EXPECT_TRUE(refuses([&] { std::ignore = family({"rate_scale={ log_normal = [0, 2] }"}); }, {"above 0"}));
}

TEST_F(LongTerm, AChoiceFollowsItsWeights) {
    const Family lavas =
        family({R"(lava.preset={ choice = ["etna", "hawaii", "la-palma"], weights = [1, 0, 3] })",
                R"(duration={ choice = ["1 h", "2 h"] })"});
    EXPECT_EQ(lavas.at(always(0.24)).draws.back().label, "etna");
    EXPECT_EQ(lavas.at(always(0.26)).draws.back().label, "la-palma");
    EXPECT_EQ(lavas.at(always(0.9)).duration, 7200);
    EXPECT_EQ(lavas.at(always(0.9)).draws.front().value, 7200);
    for (const auto& [bad, cause] : {std::pair("rate_scale={ choice = [1, 2], weights = [1] }", "2 numbers"),
                                     std::pair("rate_scale={ choice = [] }", "list of values"),
                                     std::pair(R"(terrain.dem={ choice = ["dem.tif"] })", "names a file")})
        EXPECT_TRUE(refuses([&, text = bad] { std::ignore = family({text}); }, {cause}));
}

TEST_F(LongTerm, DurationScaleStretchesATableAndCutsAnEndlessVent) {
    const auto vent_with = [this](const std::vector<std::string>& overrides) {
        return family(overrides).median().setup.vents[0];
    };
    EXPECT_NEAR(vent_with({"duration_scale=2"}).volume(0, 1800), 4 * 1800, 1e-6);
    EXPECT_NEAR(vent_with({"duration_scale=0.5"}).closing(), 3600, 1e-6);
    EXPECT_NEAR(vent_with({"duration_scale=0.5", "vent.0.rate=1"}).volume(0, 1800), 900, 1e-6);
}

TEST_F(LongTerm, VentsScatterAroundPastOnesAndByTheirError) {
    const std::string past =
        "vent.0.past_vents=" +
        scratch.write("past.csv", "x,y\n500150,4179800\n500450,4179800\n500450,4179800\n").string();
    for (const bool from_past : {true, false}) {
        const Family vents = from_past
                                 ? family({past, "vent.0.bandwidth=30"})
                                 : family({"vent.0.position=[500450, 4179800]", "vent.0.position_error=30"});
        double eastern = 0;
        double squares = 0;
        for (int number = 0; number < 300; ++number) {
            const Point place = vents.prepared(vents.member(number)).setup.vents[0].middle();
            eastern += place.x > 500300 ? 1 : 0;
            squares += std::pow(place.y - 4179800, 2);
        }
        EXPECT_NEAR(eastern / 300, from_past ? 2.0 / 3 : 1, 0.08);
        EXPECT_NEAR(std::sqrt(squares / 300), 30, 4);
    }
}

TEST_F(LongTerm, ClassesAndARecurrenceGiveTheChanceOfInundation) {
    EXPECT_NEAR(family({classes}).at(always(0.74)).vents[0].rate.volume(0, 1800), 600, 1e-6);
    EXPECT_NEAR(family({classes}).at(always(0.8)).vents[0].rate.volume(0, 1800), 5.6 * 1800, 1e-3);
    const std::string past =
        "vent.0.past_vents=" + scratch.write("past.csv", "x,y\n500150,4179850\n500190,4179750\n").string();
    const std::vector<std::string> overrides = {classes, past, "recurrence=25 yr", "outlook=50 yr"};
    run_ensemble(scenario, overrides, {.folder = scratch / "out", .runs = 16, .pictures = false});
    const Raster each = read_raster(scratch / "out/probability.tif").raster;
    const Raster any = read_raster(scratch / "out/inundation.tif").raster;
    EXPECT_GT(std::ranges::max(each.values), 0.1);
    for (std::size_t cell = 0; cell < each.values.size(); ++cell)
        EXPECT_NEAR(any.values[cell], 1 - std::exp(-2 * each.values[cell]), 1e-6);
    EXPECT_TRUE(mentions(read_file(scratch / "out/members.csv"),
                         {"vent.0.class,", "vent.0.class.rate", ",small,", ",'=large,"}));
    EXPECT_EQ(run_ensemble((scratch / "out/scenario.toml").string(), {},
                           {.folder = scratch / "out", .runs = 16, .pictures = false, .resume = true})
                  .reused,
              16);
}

}  // namespace scoria::test
