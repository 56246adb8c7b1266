#include "hazard/validation.hpp"

#include "checks/lava_scenes.hpp"
#include "core/error.hpp"
#include "core/resources.hpp"
#include "core/stopwatch.hpp"
#include "hazard/ensemble/ensemble.hpp"
#include "hazard/growth.hpp"
#include "hazard/score.hpp"
#include "io/checkpoint.hpp"
#include "io/files.hpp"
#include "io/raster_file.hpp"
#include "run/prepare.hpp"
#include "run/run_record.hpp"

namespace scoria {
namespace {

namespace fs = std::filesystem;

Scenario eruption(const std::string& name, const fs::path& data) {
    const std::string file = fmt::format("validation/{}.toml", name);
    if (!fs::is_directory(data / name))
        throw InputError("the data folder {} has no {}/", data.string(), name);
    Scenario scenario = read_scenario(parse_document(resource(file), file, data));
    scenario.name = name;
    return scenario;
}

Scenario varied(const Scenario& scenario, const std::string& assignment, const std::string& suffix) {
    Node document = scenario.document;
    apply_override(document, assignment);
    Scenario other = read_scenario(document);
    other.name = scenario.name + suffix;
    return other;
}

struct Outcome {
    Measures flow;
    double days_to_sea = 0;
    Score score;
};

// `outline` may be empty.
Outcome run_eruption(const Scenario& scenario, const fs::path& outline, RunOptions options) {
    Outcome outcome;
    options.folder /= scenario.name;
    options.overwrite = true;
    options.scene = false;
    options.on_end = [&](const Simulation& simulation) {
        const World& world = simulation.world();
        outcome.days_to_sea = arrival_at_sea(world) / seconds_per_day;
        if (outline.empty()) return;
        std::vector<std::string> warnings;
        outcome.score = write_comparison(options.folder, world,
                                         read_mapped_flow(outline, world.grid(), warnings), scenario.title);
    };
    outcome.flow = run_scenario(scenario, options).flow;
    return outcome;
}

}  // namespace

std::vector<Bound> validate(const fs::path& data, const RunOptions& options,
                            const std::function<void(const Bound&)>& on_bound) {
    const Scenario etna_2006 = eruption("etna2006", data);
    const Scenario etna_2001 = eruption("etna2001", data);
    const Scenario kilauea = eruption("kilauea2018", data);
    const Scenario pahoa = eruption("pahoa2014", data);
    const Scenario quarter_step = varied(etna_2006, "solver.step_scale=0.25", "-quarter-step");
    const Scenario unroofed = varied(pahoa, "lava.roofing=false", "-no-roofing");
    const std::vector<Measures> growth = read_growth(data / "pahoa2014/growth.csv");

    std::vector<Bound> bounds;
    const auto add = [&](const Scenario& scenario, const std::string& name, double measured, double least,
                         double most) {
        bounds.push_back({scenario.name, name, measured, least, most});
        on_bound(bounds.back());
    };
    const auto run = [&](const Scenario& scenario, const fs::path& outline) {
        const Outcome outcome = run_eruption(scenario, outline, options);
        add(scenario, "volume unaccounted for", outcome.flow.balance_error, 0, 1e-5);
        return outcome;
    };

    const fs::path outline_2006 = data / "etna2006/outline.geojson";
    const Outcome usual = run(etna_2006, outline_2006);
    add(etna_2006, "Jaccard", usual.score.jaccard(), 0.58, 1);
    add(quarter_step, "change in run-out",
        run(quarter_step, outline_2006).flow.runout / usual.flow.runout - 1, -0.03, 0.03);
    const Measures long_flow = run(etna_2001, "").flow;
    add(etna_2001, "run-out (km)", long_flow.runout / 1e3, 5.2, 7.3);
    add(etna_2001, "volume off the map (m3)", long_flow.left_domain, 0, 0);
    add(kilauea, "days to the coast", run(kilauea, data / "kilauea2018/outline.geojson").days_to_sea, 3, 15);

    const Measures tube_fed = run(pahoa, data / "pahoa2014/outline.geojson").flow;
    const fs::path folder = options.folder / pahoa.name;
    write_file(folder / "growth.png",
               growth_plot(pahoa.title, read_checkpoint(folder / "checkpoint.h5").series, growth));
    add(pahoa, "run-out (km)", tube_fed.runout / 1e3, 6, 13);
    add(pahoa, "area (km2)", tube_fed.area / 1e6, 4, 12);
    add(unroofed, "run-out over that with roofing", run(unroofed, "").flow.runout / tube_fed.runout, 0,
        2.0 / 3);
    return bounds;
}

void time_eruptions(const fs::path& data, const TimingSink& report) {
    const std::vector<Scenario> eruptions = {eruption("etna2006", data), eruption("etna2001", data),
                                             eruption("kilauea2018", data)};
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
        std::vector<std::string> warnings;
        const Cost one_lane =
            cost_of(prepare_setup(scenario, warnings), {nullptr, 1, true}, scenario.duration);
        report({scenario.name + ", SIMD over one lane", one_lane.wall_seconds / solver_seconds, "times"});
        const auto jaccard = [&](const Scenario& variant) {
            return run_eruption(variant, data / "etna2006/outline.geojson",
                                {.folder = scratch.path(), .backend = BackendRequest::cpu, .pictures = false})
                .score.jaccard();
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
    write_scenario(eruption("etna2006", data), file);
    const std::vector<std::string> overrides = {"terrain.cell_size=20", "terrain.error=1",
                                                "rate_scale={ uniform = [0.7, 1.3] }",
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
    report({"20 members of etna2006 at 20 m, two workers over one", alone / seconds_for(20, 2), "times"});
    report({"their peak memory", peak_megabytes(), "MB"});
    run_ensemble(file, overrides, {.folder = scratch.path() / "members", .runs = 20});
    report({"with maps and the report", peak_megabytes(), "MB"});
    report({"100 members on two workers, with maps and the report", seconds_for(100, 2), "s"});
    report({"their peak memory", peak_megabytes(), "MB"});
}

}  // namespace scoria
