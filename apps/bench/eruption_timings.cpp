#include "bench/run_timings.hpp"
#include "compute/device.hpp"
#include "core/stopwatch.hpp"
#include "hazard/ensemble/ensemble.hpp"
#include "hazard/score.hpp"
#include "io/files.hpp"
#include "io/raster_file.hpp"
#include "run/folder/run_record.hpp"
#include "run/prepare.hpp"
#include "run/run.hpp"
#include "systems/lava/checks/lava_scenes.hpp"
#include "validation/forecast_validation.hpp"
#include "validation/real_eruptions.hpp"

namespace scoria {

namespace fs = std::filesystem;

namespace {

RunOptions bare_run(const fs::path& folder, BackendRequest backend, int threads) {
    return {.folder = folder, .backend = backend, .threads = threads, .overwrite = true, .pictures = false};
}

void time_scaling(const Scenario& scenario, const fs::path& folder, const TimingSink& report) {
    const auto seconds = [&](const Scenario& variant, int threads) {
        return quickest([&] {
            return run_scenario(variant, bare_run(folder, BackendRequest::cpu, threads)).solver_seconds;
        });
    };
    const double usual = seconds(scenario, 1);
    report({scenario.name + ", its solver", usual, "s"});
    report({"two threads over one", usual / seconds(scenario, 2), "times"});
    const double coarse = seconds(varied(scenario, "terrain.cell_size=20", ""), 1);
    report({"20 m cells over 40 m", coarse / seconds(varied(scenario, "terrain.cell_size=40", ""), 1),
            "times as long"});
    report({"10 m cells over 20 m", usual / coarse, "times as long"});
    report({"twenty more days of cooling", seconds(varied(scenario, "duration=30d", ""), 1) - usual, "s"});
}

}  // namespace

void time_eruption_on_gpu(const fs::path& data, const TimingSink& report) {
    const Backend gpu = choose_backend(BackendRequest::gpu).backend;
    const TemporaryFolder scratch;
    const RunOutcome outcome =
        run_scenario(real_eruption("etna2006", data), bare_run(scratch.path(), BackendRequest::gpu, 0));
    const Traffic& traffic = gpu.device->traffic();
    report({"etna2006, " + gpu.description(), outcome.solver_seconds, "s"});
    report({"its dispatches", static_cast<double>(traffic.dispatches), ""});
    report({"those that gather for a read", static_cast<double>(traffic.gathers), ""});
    report({"its blocking reads", static_cast<double>(traffic.blocking_reads), ""});
    report({"all that it reads back", 1e-6 * static_cast<double>(traffic.bytes_read), "MB"});
}

void time_eruptions(const fs::path& data, const TimingSink& report) {
    const std::vector<Scenario> eruptions = {real_eruption("etna2006", data), real_eruption("etna2001", data),
                                             real_eruption("kilauea2018", data)};
    const TemporaryFolder scratch;
    for (const Scenario& scenario : eruptions) {
        const Stopwatch stopwatch;
        const double solver_seconds = run_scenario(scenario, {.folder = scratch.path() / scenario.name,
                                                              .backend = BackendRequest::cpu,
                                                              .threads = 1,
                                                              .scene = false})
                                          .solver_seconds;
        report({scenario.name + ", whole run, one thread", stopwatch.cpu_seconds(), "CPU s"});
        if (&scenario != &eruptions.front()) continue;
        // The peak belongs to the process, so only the first run can be given one.
        report({scenario.name + ", peak memory", peak_megabytes(), "MB"});
        time_scaling(scenario, scratch.path() / "scaling", report);
        std::vector<std::string> warnings;
        const Cost one_lane =
            cost_of(prepare_setup(scenario, warnings), {nullptr, 1, true}, scenario.duration);
        report({scenario.name + ", SIMD over one lane", one_lane.wall_seconds / solver_seconds, "times"});
        const auto jaccard = [&](const Scenario& variant) {
            run_eruption(variant, "",
                         {.folder = scratch.path(), .backend = BackendRequest::cpu, .pictures = false});
            return score_files(scratch.path() / variant.name, {data / "etna2006/outline.geojson"},
                               std::nullopt, warnings)
                .jaccard();
        };
        report({scenario.name + ", Jaccard index less that with a quarter of the step",
                jaccard(scenario) - jaccard(varied(scenario, "solver.step_scale=0.25", "-quarter-step")),
                ""});
    }
}

void time_large_dem(const TimingSink& report) {
    const TemporaryFolder scratch;
    write_geotiff(scratch.path() / "dem.tif", *scenes::rough_slope({4096, 4096, 10, 0, 40960}, 0.1, 3, 1),
                  {"height", "m"});
    constexpr std::string_view text = R"(duration = "1 d"
terrain.dem = "dem.tif"
terrain.sea_level = "none"
lava.preset = "etna"
vent = [{ position = [20000, 20000], rate = 10 }])";
    forget_peak_memory();
    const Stopwatch stopwatch;
    run_scenario(read_scenario(parse_document(text, "the large DEM", scratch.path())),
                 {.folder = scratch.path() / "run", .backend = BackendRequest::cpu, .scene = false});
    report({"a day's flow on a 4096x4096 DEM, with rasters and maps", stopwatch.wall_seconds(), "s"});
    report({"its peak memory", peak_megabytes(), "MB"});
}

void time_ensemble(const fs::path& data, const TimingSink& report) {
    const TemporaryFolder scratch;
    const std::string file = (scratch.path() / "etna.toml").string();
    write_scenario(real_eruption("etna2006", data), file);
    const std::vector<std::string> overrides = {"terrain.error=1", "rate_scale={ uniform = [0.7, 1.3] }",
                                                R"(lava.temperature={ normal = ["1087 C", "5 C"] })"};
    const auto seconds_for = [&](std::int64_t runs, int threads) {
        const Stopwatch stopwatch;
        run_ensemble(file, overrides,
                     {.folder = scratch.path() / "members",
                      .runs = runs,
                      .threads = threads,
                      .overwrite = true,
                      .pictures = runs > 20});
        return stopwatch.wall_seconds();
    };
    const double alone = seconds_for(20, 1);
    report({"20 members of etna2006, two workers over one", alone / seconds_for(20, 2), "times"});
    report({"their peak memory", peak_megabytes(), "MB"});
    run_ensemble(file, overrides, {.folder = scratch.path() / "members", .runs = 20});
    report({"with maps and the report", peak_megabytes(), "MB"});
    report({"100 members on two workers, with maps and the report", seconds_for(100, 2), "s"});
    report({"their peak memory", peak_megabytes(), "MB"});
}

// An early update is the dearest, since most of the eruption still lies ahead.
void time_forecast(const fs::path& data, const TimingSink& report) {
    const TemporaryFolder scratch;
    const std::string file = (scratch.path() / "palma.toml").string();
    write_scenario(real_eruption("lapalma2021", data), file);
    for (const auto& [name, day] :
         {std::pair("La Palma's forecast to day 85, from its outline of day 5", 6),
          std::pair("its update with that of day 18", 18), std::pair("and with that of day 19", 19)}) {
        const Stopwatch stopwatch;
        run_forecast(file, la_palma_outlines(data, day * seconds_per_day),
                     {{.folder = scratch.path() / "forecast", .threads = 2}});
        report({name, stopwatch.wall_seconds(), "s"});
    }
    report({"their peak memory", peak_megabytes(), "MB"});
}

}  // namespace scoria
