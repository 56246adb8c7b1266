#include <fmt/format.h>

#include <csignal>
#include <nlohmann/json.hpp>
#include <set>
#include <thread>

#include "core/text.hpp"
#include "io/features.hpp"
#include "io/files.hpp"
#include "io/raster_file.hpp"
#include "scenario/tables/delimited_text.hpp"
#include "support/program.hpp"

namespace scoria::test {
namespace {

// It would run if a page took it for markup, and be a formula in a spreadsheet.
const std::string odd_name = "=</script><img src=x onerror=document.title=1337> ]]> & {é}";

// Appended to the report. It works the page as a reader would, and leaves what it saw in the title.
constexpr const char* reader_script = R"js(<script>addEventListener("load", () => setTimeout(() => {
  const lava = document.querySelector("#map img.lava"), slider = document.getElementById("map-time");
  const seen = { title: document.title, drawn: lava.naturalWidth > 0, width: lava.width, opens_on_map: document.getElementById("map").offsetTop < 400 };
  const last = lava.src;
  slider.value = 0;
  slider.dispatchEvent(new Event("input"));
  seen.steps = lava.src !== last;
  seen.label = document.getElementById("map-label").textContent;
  document.querySelector("tr.on-map").click();
  seen.popup = document.querySelector(".leaflet-popup-content b").textContent;
  document.querySelector(".leaflet-control-zoom-in").click();
  setTimeout(() => {
    seen.zooms = lava.width > 1.5 * seen.width;
    seen.fetched = performance.getEntriesByType("resource").length;
    document.title = "seen:" + [...new TextEncoder().encode(JSON.stringify(seen))].join(".") + ":";
  }, 2000);
}, 500));</script>)js";

class ForecastProgram : public Program {
protected:
    ForecastProgram() {
        scratch.write("places.csv", fmt::format("name,x,y\n{},500245,4179805\nSafe,500025,4179975\n",
                                                quoted_cell(odd_name)));
        scratch.write("seen.csv",
                      "time_s,WKT\n300,\"POLYGON((500080 4179780,500160 4179780,500160 4179830,500080 "
                      "4179830,500080 4179780))\"\n"
                      "600,\"POLYGON((500080 4179780,500200 4179780,500200 4179830,500080 4179830,500080 "
                      "4179780))\"\n");
    }

    static Words forecast(const std::string& folder, const Words& more = {}) {
        Words words = {"forecast", "small.toml", "--runs",   "8",         "-o",
                       folder,     "--observed", "seen.csv", "--targets", "places.csv"};
        words.insert(words.end(), more.begin(), more.end());
        return words;
    }

    std::string output_of(const Words& command) { return finish(spawn(command, "")).out; }
};

}  // namespace

TEST_F(ForecastProgram, TheBriefingIsOnePageInEachLanguage) {
    for (const auto& [language, word] :
         {std::pair("en", "Places at risk"), std::pair("fr", "Lieux menacés"),
          std::pair("it", "Luoghi a rischio"), std::pair("es", "Lugares en riesgo")}) {
        const Exit exit =
            run(forecast("out", {"--language", language, "--no-pictures", "--set", "title=<b>Rift</b> {}"}));
        ASSERT_EQ(exit.status, 0) << exit.errors;
        const std::string text = output_of({"pdftotext", "out/briefing.pdf", "-"});
        EXPECT_TRUE(mentions(text, {word, "<b>Rift</b> {}", "=</script>", "Scoria 0."}));
        EXPECT_EQ(std::ranges::count(text, '\f'), 1);
        EXPECT_EQ(text.find("…"), text.rfind("…")) << text;  // only the long name is cut short
    }
    EXPECT_EQ(run(forecast("out", {"--language", "de"})).status, 2);
}

TEST_F(ForecastProgram, TheKmzAndTheTableHoldTheForecast) {
    ASSERT_EQ(run(forecast("out", {"--no-pictures"})).status, 0);
    const Raster probability = read_raster(scratch / "out/probability.tif").raster;
    std::vector<std::string> warnings;
    std::set<std::uint32_t> covered;
    std::vector<std::string> names;
    for (Feature& feature :
         read_features({scratch / "out/forecast.kmz", every_layer}, warnings, {.with_attributes = true})) {
        names.push_back(feature.name);
        if (!feature.attributes.contains("least_probability")) continue;
        for (FeaturePart& part : feature.parts) {
            for (std::vector<Point>& ring : part.rings) {
                for (Point& corner : ring) corner = from_lonlat(corner, utm_33()).value_or(Point());
            }
        }
        for (const std::uint32_t cell : cells_of(feature.parts, probability.grid, true)) {
            EXPECT_GE(probability.values[cell], std::stod(feature.attributes.at("least_probability")));
            covered.insert(cell);
        }
    }
    EXPECT_EQ(std::ssize(covered) + 60, std::ranges::count_if(probability.values, [](float chance) {
                  return chance > 0;
              }));  // 60 were observed
    EXPECT_EQ(std::ranges::count(names, odd_name), 1);

    const std::vector<TextRow> rows = split_rows(read_file(scratch / "out/exposure.csv"), ',');
    const std::vector<std::string>& at_risk = rows.at(1).cells;
    EXPECT_EQ(at_risk.at(0), "'" + odd_name);
    EXPECT_EQ(std::stof(at_risk.at(6)), probability.at(24, 19));
    EXPECT_TRUE(600 < std::stod(at_risk.at(7)) && std::stod(at_risk.at(7)) < std::stod(at_risk.at(8)) &&
                std::stod(at_risk.at(8)) < std::stod(at_risk.at(9)));
    EXPECT_EQ(rows.at(2).cells.at(6), "0");
}

TEST_F(ForecastProgram, TheReportWorksInChromiumOffline) {
    ASSERT_EQ(run(forecast("out")).status, 0);
    const std::string page =
        scratch.write("page.html", read_file(scratch / "out/report.html") + reader_script);
    const Exit exit =
        finish(spawn({"chromium", "--headless", "--no-sandbox", "--disable-gpu", "--disable-dev-shm-usage",
                      "--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND",
                      "--user-data-dir=" + (scratch / "profile").string(), "--window-size=1280,900",
                      "--virtual-time-budget=10000", "--dump-dom", "file://" + page},
                     ""));
    const std::size_t start = exit.out.find("<title>seen:");
    ASSERT_NE(start, std::string::npos) << exit.errors;
    std::string text;
    for (const std::string_view byte : split(split(std::string_view(exit.out).substr(start), ':').at(1), '.'))
        text += static_cast<char>(std::stoi(std::string(byte)));
    const nlohmann::json seen = nlohmann::json::parse(text);
    for (const char* const key : {"drawn", "opens_on_map", "steps", "zooms"})
        EXPECT_TRUE(seen.at(key)) << key;
    EXPECT_EQ(seen.at("title"), "small");
    EXPECT_EQ(seen.at("label"), "Chance of lava by 10 min");
    EXPECT_EQ(seen.at("popup"), odd_name);
    EXPECT_EQ(seen.at("fetched"), 0);
}

TEST_F(ForecastProgram, TwoRanksAndAKilledOneGiveTheSameForecast) {
    ASSERT_EQ(run(forecast("one", {"--no-pictures"})).status, 0);
    const pid_t child = start(forecast("killed", {"--no-pictures", "--threads", "1"}));
    for (int i = 0; i < 30000 && !exists(scratch / "killed/stages"); ++i)
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
    kill(child, SIGKILL);
    finish(child);
    ASSERT_EQ(run(forecast("killed", {"--no-pictures"})).status, 0);
    environment["ASAN_OPTIONS"] = "detect_leaks=0";
    Words command = forecast("two", {"--no-pictures"});
    command.insert(command.begin(), {"mpirun", "--allow-run-as-root", "--oversubscribe", "--mca", "btl",
                                     "self,vader", "-n", "2", SCORIA_PROGRAM});
    const Exit exit = finish(spawn(command, ""));
    EXPECT_TRUE(mentions(exit.errors, {"1 more ranks"}));
    for (const std::string other : {"killed", "two"})
        EXPECT_TRUE(read_file(scratch / "one/thickness_p90.tif") ==
                    read_file(scratch / (other + "/thickness_p90.tif")))
            << other;
}

TEST_F(ForecastProgram, ScoreTakesAForecastOrARunAtEachDate) {
    ASSERT_EQ(run(forecast("out", {"--no-pictures"})).status, 0);
    const nlohmann::json all = nlohmann::json::parse(run({"score", "out", "seen.csv", "--json"}).out);
    EXPECT_EQ(all.at("times").size(), 2U);
    EXPECT_EQ(all.at("brier"), 0);  // it has learned that outline
    ASSERT_EQ(run({"run", "small.toml", "-o", "run", "--no-pictures"}).status, 0);
    const nlohmann::json early =
        nlohmann::json::parse(run({"score", "run", "seen.csv", "--time", "5 min", "--json"}).out);
    EXPECT_EQ(early.at("observed_area_m2"), 4000);
    const Raster arrival = read_raster(scratch / "run/arrival_time.tif").raster;
    EXPECT_EQ(early.at("simulated_area_m2"),
              100 * std::ranges::count_if(arrival.values, [](float time) { return time <= 300; }));
    EXPECT_TRUE(
        mentions(run({"score", "out", "seen.csv", "--time", "8 min"}).errors, {"nothing at", "600 s"}));
}

TEST_F(ForecastProgram, PathsTurnAtABarrierAndCompareShowsWhatItSpares) {
    scratch.write("places.csv", fmt::format("name,x,y\n{},500185,4179805\n", quoted_cell(odd_name)));
    const std::string wall = "barrier.0={ line = [[500150, 4179900], [500150, 4179700]], height = 40 }";
    const auto farthest_aside = [&](const Words& command) {
        EXPECT_EQ(run(command).status, 0);
        std::vector<std::string> warnings;
        const std::vector<Feature> lines =
            read_features({scratch / "small.paths/paths.geojson", "", "from_vent = 1"}, warnings);
        double aside = 0;
        for (const Point point : lines.at(0).parts[0].rings[0])
            aside = std::max(aside, std::abs(from_lonlat(point, utm_33()).value_or(Point()).y - 4179805));
        return aside;
    };
    EXPECT_LT(farthest_aside({"paths", "small.toml"}), 30);
    EXPECT_GT(farthest_aside({"paths", "small.toml", "--set", wall}), 90);

    ASSERT_EQ(run({"run", "small.toml", "-o", "open", "--no-pictures", "--targets", "places.csv"}).status, 0);
    ASSERT_EQ(
        run({"run", "small.toml", "-o", "walled", "--no-pictures", "--targets", "places.csv", "--set", wall})
            .status,
        0);
    ASSERT_EQ(run({"compare", "open", "walled"}).status, 0);
    EXPECT_EQ(read_raster(scratch / "comparison.out/change.tif").raster.at(18, 19), -1);
    const std::vector<std::string> row =
        split_rows(read_file(scratch / "comparison.out/changes.csv"), ',').at(1).cells;
    EXPECT_EQ(Words({row.at(0), row.at(4), row.at(5)}), Words({"'" + odd_name, "1", "0"}));
    EXPECT_TRUE(mentions(run({"compare", "open", "walled", "-o", "open"}).errors, {"holds other results"}));
}

}  // namespace scoria::test
