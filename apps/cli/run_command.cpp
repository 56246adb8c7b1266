#include <fmt/format.h>

#include "checks/bench.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "run/folder/kept_settings.hpp"
#include "run/forge_files.hpp"

namespace scoria::cli {

std::vector<std::string> RunArguments::all_overrides() const {
    std::vector<std::string> all = overrides;
    if (!from.empty()) all.push_back("start_from=" + toml_string(from));
    if (!targets.empty()) all.emplace_back("target=[]");
    for (std::size_t i = 0; i < targets.size(); ++i)
        all.push_back(fmt::format("target.{}.file={}", i, toml_string(targets[i])));
    return all;
}

int run_command(const RunArguments& arguments) {
    const std::vector<std::string> overrides = arguments.all_overrides();
    const std::optional<ForgeScenario> forge = open_forge(arguments.scenario, overrides);
    const std::filesystem::path folder = !arguments.folder.empty() ? std::filesystem::path(arguments.folder)
                                         : forge ? std::filesystem::path(forge->name + ".out")
                                                 : default_folder(arguments.scenario);
    const Scenario scenario = forge ? Scenario()
                                    : open_scenario(arguments.scenario, overrides, folder,
                                                    keep_for(arguments.resume, arguments.overwrite));

    ProgressBar bar(forge ? forge->duration : scenario.duration);
    RunOptions options{folder,
                       arguments.backend,
                       arguments.threads,
                       arguments.resume,
                       arguments.overwrite,
                       !arguments.no_pictures,
                       !arguments.no_scene};
    options.on_note = [&](const std::string& text) {
        bar.interrupt();
        if (!arguments.quiet) print_note(text);
    };
    options.on_warning = [&bar](const std::string& text) {
        bar.interrupt();
        print_warning(text);
    };
    options.on_progress = [&](double time) {
        if (!arguments.quiet) bar.update(time);
        return !interrupted();
    };
    PassTimes times;
    if (arguments.profile) options.times = &times;
    catch_interrupts();
    if (forge) {
        const bool finished = run_forge(*forge, options);
        for (const Timing& timing : dearest_first(times, 1, "s")) print_row(timing);
        if (!finished) return exit_interrupted;
        options.on_note(fmt::format("Results are in {}", options.folder.string()));
        return 0;
    }
    const RunOutcome outcome = run_scenario(scenario, options);
    const Measures& flow = outcome.flow;
    bar.interrupt();
    for (const Timing& timing : dearest_first(times, 1, "s")) print_row(timing);
    if (!outcome.finished) {
        options.on_note(fmt::format(
            "Interrupted at {}. The checkpoint is in {}; the same command, or --resume, goes on from it",
            format_duration(flow.time), options.folder.string()));
        return exit_interrupted;
    }
    if (outcome.was_finished_before) {
        options.on_note(fmt::format("{} already holds these results; --overwrite runs the scenario again",
                                    options.folder.string()));
        return 0;
    }
    options.on_note(fmt::format("Simulated {} in {}: {:.0f} m3 erupted, {:.0f} m2 covered, run-out {:.0f} m",
                                format_duration(flow.time), format_duration(outcome.solver_seconds),
                                flow.erupted, flow.area, flow.runout));
    if (flow.tephra > 0)
        options.on_note(fmt::format("Clasts have heaped up {:.0f} m3 of tephra", flow.tephra));
    if (flow.water + flow.sediment > 0)
        options.on_note(fmt::format("Rivers hold {:.0f} m3 of water and {:.0f} m3 of sediment", flow.water,
                                    flow.sediment));
    options.on_note(fmt::format("Results are in {}", options.folder.string()));
    return 0;
}

}  // namespace scoria::cli
