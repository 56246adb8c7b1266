#include <fmt/core.h>

#include <csignal>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "run/run.hpp"

namespace scoria::cli {
namespace {

volatile std::sig_atomic_t stop_requested = 0;  // the one thing that a signal handler can reach

// A batch system ends a job with SIGTERM, which deserves a checkpoint as much as Ctrl-C does.
void catch_interrupts() {
    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int) { stop_requested = 1; });
    std::signal(SIGPIPE, SIG_IGN);  // losing the reader of the progress is no reason to lose the run
}

}  // namespace

int run_command(const RunArguments& arguments) {
    std::vector<std::string> overrides = arguments.overrides;
    if (!arguments.from.empty()) overrides.push_back("start_from=" + toml_string(arguments.from));
    const Scenario scenario = load_scenario(arguments.scenario, overrides);

    ProgressBar bar(scenario.duration);
    RunOptions options{arguments.folder.empty() ? scenario.name + ".out" : arguments.folder,
                       arguments.backend,
                       arguments.threads,
                       arguments.resume,
                       arguments.overwrite,
                       !arguments.no_pictures};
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
        return stop_requested == 0;
    };
    catch_interrupts();
    RunOutcome outcome;
    try {
        outcome = run_scenario(scenario, options);
    } catch (...) {
        bar.interrupt();
        throw;
    }

    const Measures& flow = outcome.flow;
    if (!outcome.finished) {
        options.on_note(fmt::format("Interrupted at {}. The checkpoint is in {}; add --resume to go on",
                                    format_duration(flow.time), options.folder.string()));
        return exit_interrupted;
    }
    options.on_note(fmt::format("Simulated {} in {}: {:.0f} m3 erupted, {:.0f} m2 covered, run-out {:.0f} m",
                                format_duration(flow.time), format_duration(outcome.solver_seconds),
                                flow.erupted, flow.area, flow.runout));
    options.on_note(fmt::format("Results are in {}", options.folder.string()));
    return 0;
}

}  // namespace scoria::cli
