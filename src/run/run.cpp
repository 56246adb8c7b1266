#include "run/run.hpp"

#include <fmt/format.h>

#include "run/past.hpp"
#include "run/places/feature_tables.hpp"
#include "run/prepare.hpp"
#include "run/report/targets.hpp"
#include "run/run_loop.hpp"
#include "run/run_record.hpp"

namespace scoria {
namespace {

Backend backend_for(const RunOptions& options, const RunStart& start) {
    // A resumed run stays on its back end if it can, so that it ends as an unbroken one would.
    const std::string earlier = start.resumed ? start.checkpoint->backend : "";
    BackendChoice choice = choose_backend(options.backend, options.threads, earlier);
    options.on_note(fmt::format("Back end: {} ({}){}{}", choice.backend.name(), choice.backend.description(),
                                choice.reason.empty() ? "" : "; ", choice.reason));
    return std::move(choice.backend);
}

void claim(const ResultFolder& folder, const Scenario& scenario, const std::string& digest,
           const RunOptions& options, bool resumed) {
    if (!resumed) refuse_foreign_files(folder);
    check_inputs_are_safe(scenario, folder, options.resume);
    if (resumed || !summarised_scenario(folder.path())) return;
    refuse_other_results(folder, digest, options.overwrite);
}

// Only once nothing can be refused any more. Without --overwrite the scenario is the same, so the old results
// stay until each is replaced.
void clear_if_asked(const ResultFolder& folder, const Scenario& scenario, const RunOptions& options,
                    bool resumed) {
    if (options.overwrite && !resumed) folder.clear(input_files(scenario));
}

}  // namespace

RunOutcome run_scenario(Scenario scenario, const RunOptions& options) {
    scenario = with_features_written_out(std::move(scenario));
    RunReport report{"running", "", 0, scenario.warnings};
    std::vector<std::string> of_terrain;
    Setup setup = prepare_setup(scenario, report.warnings, of_terrain);
    std::vector<Target> targets = read_targets(scenario, setup.terrain->grid, report.warnings);
    setup.skin = options.pictures && options.scene;
    RunStart start = find_start(scenario, setup, options.folder, options.resume);

    report.scenario_digest = identity_of(setup, scenario.duration, start.branch);

    // A folder that exists can still be refused, and that must come before any note; a new one must wait
    // until nothing else can be.
    std::optional<ResultFolder> folder;
    std::error_code error;
    if (std::filesystem::exists(options.folder, error)) {
        claim(folder.emplace(options.folder), scenario, report.scenario_digest, options, start.resumed);
    }
    Simulation simulation(setup, backend_for(options, start));
    if (start.checkpoint) {
        simulation.restore(start.checkpoint->state);
        options.on_note(fmt::format("{} at {}", start.resumed ? "Resuming" : "Branching",
                                    format_duration(simulation.time())));
    }
    if (!folder)
        claim(folder.emplace(options.folder), scenario, report.scenario_digest, options, start.resumed);
    clear_if_asked(*folder, scenario, options, start.resumed);

    for (const std::string& warning : report.warnings) options.on_warning(warning);
    write_summary(folder->path(), simulation, report);
    record_run(scenario, *setup.terrain, *folder, "run", of_terrain);
    RunLoop loop(scenario, setup, options, simulation, std::move(start), std::move(report));
    loop.targets = std::move(targets);
    return loop.run();
}

void save_run(const Scenario& scenario, const Setup& setup, Simulation& simulation,
              std::vector<Measures> series, const Past& branch, const RunOptions& options) {
    RunReport report{"running", identity_of(setup, scenario.duration, branch), 0, scenario.warnings};
    const ResultFolder folder(options.folder);
    claim(folder, scenario, report.scenario_digest, options, options.resume);
    clear_if_asked(folder, scenario, options, options.resume);
    write_summary(folder.path(), simulation, report);
    record_run(scenario, *setup.terrain, folder);
    RunStart start{Checkpoint(), options.resume, branch};
    start.checkpoint->series = std::move(series);
    RunLoop(scenario, setup, options, simulation, std::move(start), std::move(report)).run();
}

}  // namespace scoria
