#include <fmt/format.h>

#include <set>

#include "core/normal.hpp"
#include "hazard/forecast/analysis.hpp"
#include "hazard/forecast/default_uncertainty.hpp"
#include "hazard/forecast/forecast.hpp"
#include "hazard/skill.hpp"
#include "io/outline.hpp"
#include "simulation/fields.hpp"
#include "support/support.hpp"

namespace scoria::test {
namespace {

double mean_score(std::span<const Heir> heirs, const std::string& key) {
    double sum = 0;
    for (const Heir& heir : heirs) sum += normal_quantile(heir.quantiles.at(key));
    return sum / static_cast<double>(heirs.size());
}

// Their reach is 1000 m times e to the score of "rate". "idle" has no effect.
std::vector<Candidate> linear_candidates(int count) {
    std::vector<Candidate> candidates;
    for (int i = 0; i < count; ++i) {
        const double score = normal_quantile((i + 0.5) / count);
        candidates.push_back({i,
                              {{"rate", normal_share(score)}, {"idle", random_unit(5, i)}},
                              {{0, 1000 * std::exp(score), 0}, 0}});
    }
    return candidates;
}

const std::vector<std::string> both_keys = {"rate", "idle"};

class Forecasting : public testing::Test {
protected:
    ResultRasters forecast(const std::string& folder, const std::vector<std::string>& observed,
                           std::int64_t runs = 20) {
        const auto note = [this](const std::string& text) { said += text + "\n"; };
        said.clear();
        outcome = run_forecast(scenario, overrides,
                               {{.folder = scratch / folder,
                                 .runs = runs,
                                 .pictures = false,
                                 .resume = resume,
                                 .on_note = note,
                                 .on_warning = note},
                                observed});
        return ResultRasters(outcome.folder);
    }

    // The outline of a run with these settings, as a dated file.
    std::string outline_of(const std::vector<std::string>& settings, double time) {
        const Source source = open_source(scenario, settings);
        Simulation simulation(source.setup, {});
        simulation.run_until(time);
        return scratch.write(fmt::format("outline{}.geojson", ++files),
                             outline_geojson(thickness_raster(simulation.world()), time));
    }

    static double brier_of(const ResultRasters& result, const std::string& truth) {
        std::vector<std::string> warnings;
        const std::vector<Skill> skills =
            score_result(result, {truth, {}, "", {}, "", "", ""}, {}, {}, warnings);
        return skills.back().chances.value_or(ChanceScore()).relative_brier;
    }

    double mean_rate_scale(const std::string& folder) {
        double sum = 0;
        for (std::int64_t number = 0; number < outcome.done; ++number) {
            for (const auto& [key, value] : finished_member(scratch / folder, number).inputs)
                sum += key == "rate_scale" ? std::log(value) : 0;
        }
        return std::exp(sum / static_cast<double>(outcome.done));
    }

    Scratch scratch;
    std::string scenario = write_small_scenario(scratch);
    std::vector<std::string> overrides;
    EnsembleOutcome outcome;
    std::string said;
    bool resume = false;
    int files = 0;
};

}  // namespace

// With a prior of 1, an error of 0.25 and a datum of 1, Bayes' rule gives 1 / (1 + 0.25²) = 0.94.
TEST(Analysis, MovesTheKeyThatExplainsTheGrowth) {
    const std::vector<Heir> heirs =
        analyse(linear_candidates(2000), {{0, 1000 * std::numbers::e, 0}, {}, true, 1, 1}, both_keys, 2000);
    EXPECT_NEAR(mean_score(heirs, "rate"), 0.94, 0.2);
    EXPECT_NEAR(mean_score(heirs, "idle"), 0, 0.1);
}

TEST(Analysis, APlaceThatAllHavePassedTeachesNothing) {
    const std::vector<Heir> heirs =
        analyse(linear_candidates(2000), {{0, 10, 0}, {}, false, 1, 1}, both_keys, 2000);
    EXPECT_NEAR(mean_score(heirs, "rate"), 0, 0.02);
}

TEST(Analysis, MembersInTheRightValleyGoOnAndStillDiffer) {
    std::vector<Candidate> candidates = linear_candidates(40);
    for (Candidate& one : candidates) one.misfit.distance = one.number % 2 == 0 ? 10 : 500;
    std::set<double> rates;
    for (const Heir& heir : analyse(candidates, {{0, 1000, 0}, {}, true, 5, 1}, both_keys, 40)) {
        EXPECT_EQ(heir.parent % 2, 0);
        rates.insert(heir.quantiles.at("rate"));
    }
    EXPECT_EQ(rates.size(), 40U);
}

TEST(Redrawing, TheFlowTakesTheMapsShapeAndKeepsItsAccounts) {
    const Scratch scratch;
    const Source source = open_source(write_small_scenario(scratch).string());
    Simulation simulation(source.setup, {});
    simulation.run_until(900);
    const Grid& grid = source.setup.terrain->grid;
    Redrawing redrawing{std::vector<bool>(grid.size(), true), {}, 0};
    for (std::uint32_t cell = 0; cell < grid.size(); ++cell) {
        const auto [column, row] = grid.cell_of(cell);
        if (column < 9 || column > 44 || row < 19 || row > 20) continue;
        redrawing.bare[cell] = false;
        redrawing.covered.push_back({cell, 2, 2.5});
    }
    simulation.redraw(redrawing);
    const Raster thickness = thickness_raster(simulation.world());
    for (std::size_t cell = 0; cell < grid.size(); ++cell)
        EXPECT_NEAR(thickness.values[cell], redrawing.bare[cell] ? 0 : 2.25,
                    redrawing.bare[cell] ? 0 : 0.251);
    const double front = measure(simulation.world()).runout;
    simulation.run_until(1200);
    EXPECT_GT(measure(simulation.world()).runout, front + 10);  // the added lava is alive
    EXPECT_LT(measure(simulation.world()).balance_error, 1e-5);
}

TEST_F(Forecasting, DefaultsFillOnlyWhatTheScenarioLeavesCertain) {
    const auto drawn = [this](const std::vector<std::string>& settings) {
        const Node document = load_document(scenario, settings);
        const Family family(with_default_uncertainty(document, Family(document, scenario)), scenario);
        std::map<std::string, std::string> all;
        for (const DrawnValue& draw : family.as_written().draws) all[draw.key] = draw.distribution;
        all["error"] = fmt::format("{} {}", family.as_written().terrain.error.value_or(-1),
                                   family.as_written().vents[0].position_error.value_or(-1));
        return all;
    };
    std::map<std::string, std::string> all = drawn({"rate_scale=2"});
    for (const char* const key :
         {"duration_scale", "lava.temperature", "lava.casing_time", "lava.blockage_rate"})
        EXPECT_TRUE(all.contains(key)) << key;
    EXPECT_TRUE(mentions(all["rate_scale"] + all["lava.viscosity"], {"[2, ", "[5000, "}));
    EXPECT_EQ(all["error"], "0.7 40");
    all = drawn({"vent.0.rate={ uniform = [1, 2] }", "terrain.error=0", "vent.0.position_error=0",
                 "lava.viscosity={ choice = [10, 20] }"});
    EXPECT_FALSE(all.contains("rate_scale"));
    EXPECT_TRUE(mentions(all["lava.viscosity"], {"choice"}));
    EXPECT_EQ(all["error"], "0 0");
}

TEST_F(Forecasting, ObservationsOfAHiddenRunCutTheBrierScoreAndFindItsRate) {
    for (const double scale : {0.45, 2.0}) {
        const std::vector<std::string> hidden = {fmt::format("rate_scale={}", scale),
                                                 fmt::format("lava.viscosity={}", 5000 / scale)};
        const std::string folder = fmt::format("learned{}", scale);
        const std::string truth = outline_of(hidden, 1800);
        const double blind = brier_of(forecast("blind", {}), truth);
        EXPECT_LT(brier_of(forecast(folder, {outline_of(hidden, 400), outline_of(hidden, 800)}), truth),
                  0.6 * blind);
        EXPECT_NEAR(std::log(mean_rate_scale(folder)), std::log(scale), 0.6 * std::abs(std::log(scale)));
    }
}

TEST_F(Forecasting, TomorrowContinuesFromTodayAndEqualsAFreshStart) {
    const std::vector<std::string> days = {outline_of({}, 400), outline_of({}, 800), outline_of({}, 1000)};
    forecast("daily", {}, 6);
    const ResultRasters yesterday = forecast("daily", {days[0], days[1]}, 6);
    overrides = {"duration=35 min"};
    const ResultRasters today = forecast("daily", days, 6);
    EXPECT_TRUE(mentions(said, {"Continuing from the members at 13.3 min", "observation 3 of 3"}));
    EXPECT_FALSE(mentions(said, {"observation 2 of 3"}));
    EXPECT_TRUE(identical(today.arrival[1], forecast("fresh", days, 6).arrival[1]));
    EXPECT_TRUE(identical(ResultRasters(scratch / "daily/previous").probability, yesterday.probability));

    // The folder holds all that it needs.
    scenario = scratch / "daily/scenario.toml";
    resume = true;
    overrides = {};
    forecast("daily", {}, 6);
    EXPECT_EQ(outcome.reused, 6);
}

TEST_F(Forecasting, ABadObservationOrAnotherPastCostsNoWork) {
    const std::string good = outline_of({}, 400);
    forecast("out", {good}, 4);
    const std::string summary = read_file(scratch / "out/summary.json");
    const auto with = [&](const std::string& text) {
        return [&, text] { forecast("out", {good, scratch.write("bad.csv", text)}, 4); };
    };
    EXPECT_TRUE(refuses(with("x,y\n500200,4179800\n"), {"bad.csv", "when it was mapped"}));
    EXPECT_TRUE(refuses(with("x,y,time_s\n400200,4179800,600\n"), {"bad.csv", "no lava on the terrain"}));
    EXPECT_TRUE(refuses(with("x,y,time_s\n500200,4179800,9000\n"), {"bad.csv", "past the duration"}));
    EXPECT_TRUE(refuses(with("x,y,date\n500200,4179800,2026-03-01\n"), {"bad.csv", "start_time"}));
    EXPECT_TRUE(refuses([&] { forecast("out", {}, 4); }, {"none is given now", "--overwrite"}));
    overrides = {"rate_scale=3"};
    EXPECT_TRUE(
        refuses([&] { forecast("out", {good}, 4); }, {"differs before its observation", "--overwrite"}));
    EXPECT_EQ(read_file(scratch / "out/summary.json"), summary);
    overrides = {};
    forecast("out", {good}, 4);
    EXPECT_EQ(outcome.reused, 4);
}

TEST_F(Forecasting, ItSaysWhenAnObservationLiesOutsideAllMembers) {
    forecast("usual", {outline_of({}, 600)}, 12);
    EXPECT_FALSE(mentions(said, {"outside"}));
    const ResultRasters result =
        forecast("far", {scratch.write("far.csv", "x,y,time_s\n500555,4179805,300\n")}, 12);
    EXPECT_TRUE(mentions(said, {"outside what any member did", "its reach is 450 m"}));
    EXPECT_EQ(result.probability.at(55, 19), 1);
}

TEST_F(Forecasting, MembersTakeAnObservedThickness) {
    const Source source = open_source(scenario, std::vector<std::string>{"rate_scale=2"});
    Simulation simulation(source.setup, {});
    simulation.run_until(1800);
    const Raster real = thickness_raster(simulation.world());
    write_geotiff(scratch / "thickness.tif", real, {"", "m"});
    overrides = {"observation.0.time=30 min", "observation.0.error=0.1"};
    const ResultRasters result = forecast("out", {scratch / "thickness.tif"}, 6);
    for (std::size_t cell = 0; cell < real.values.size(); ++cell)
        EXPECT_NEAR(result.thickness[1].values[cell], real.values[cell], 0.11);
}

TEST_F(Forecasting, VentsMoveIntoTheOutlineAndOnlyItsFrontComesAlive) {
    const std::string strip = scratch.write("strip.csv",
                                            "time_s,WKT\n300,\"POLYGON((500100 4179800,500400 4179800,500400 "
                                            "4179810,500100 4179810,500100 4179800))\"\n");
    forecast("out", {strip}, 6);
    for (std::int64_t number = 0; number < outcome.done; ++number) {
        for (const auto& [key, value] : finished_member(scratch / "out", number).inputs)
            EXPECT_TRUE(key != "vent.0.y" || std::abs(value - 4179805) <= 5) << value;
    }

    // A row of ten cells, of which the member has the first, and an earlier map had reached the sixth.
    const Grid grid{10, 1, 10, 0, 10};
    const Observation seen{1, std::vector<bool>(10, true), std::vector<bool>(10)};
    const std::vector<Vent> vents = {{{{5, 5}}, {}}};
    const std::vector<ReachedCell> first_cell = {{0, 1, 1}};
    const Redrawing redrawing = Comparison(seen, grid, vents).redrawing_of(first_cell, 0, 50);
    ASSERT_EQ(redrawing.covered.size(), 9U);
    for (const Redrawing::Covered& covered : redrawing.covered) EXPECT_EQ(covered.is_alive, covered.cell > 5);
}

TEST(Skill, FiguresMatchAHandCount) {
    Raster chances({6, 1}, 0);
    chances.values = {1, 0.5, 0.05, 0.5, 0, 1};
    const ChanceScore score = score_chances(
        chances, {1, {true, true, true, false, false, false}, {false, false, false, true, true, false}});
    EXPECT_NEAR(score.brier, (0.25 + 0.9025 + 0.25) / 5, 1e-6);
    EXPECT_NEAR(score.relative_brier, (0.25 + 0.9025 + 0.25) / 3, 1e-6);
    EXPECT_DOUBLE_EQ(score.contours[0].share_of_flow, 1);
    EXPECT_DOUBLE_EQ(score.contours[0].area_ratio, 4.0 / 3);
    EXPECT_DOUBLE_EQ(score.contours[3].share_of_flow, 2.0 / 3);
    EXPECT_EQ(score.reliability[3].cells, 2);
    EXPECT_DOUBLE_EQ(score.reliability[3].share_covered, 0.5);
}

TEST_F(Forecasting, ArrivalsAreHeldAgainstTheirIntervals) {
    overrides = {"terrain.error=0", "vent.0.position_error=0"};
    const ResultRasters result = forecast("out", {});
    const double likely = result.arrival[1].at(16, 19);
    std::vector<std::string> warnings;
    const auto score_at = [&](double time) {
        const std::string file =
            scratch.write("front.csv", fmt::format("x,y,time_s\n500165,4179805,{}\n", time));
        return score_result(result, {file, {}, "", {}, "", "", ""}, {}, {}, warnings).back().arrival;
    };
    EXPECT_EQ(score_at(likely).within, 1);
    EXPECT_EQ(score_at(result.arrival[0].at(16, 19) / 2).under, 1);
    EXPECT_NEAR(score_at(likely / 2).median_ratio.value_or(0), 2, 1e-3);
    EXPECT_GE(result.probability_by(likely).at(16, 19), 0.5);
    EXPECT_LT(result.probability_by(0.99 * likely).at(16, 19), 0.5);
}

}  // namespace scoria::test
