// The commands that run many members: ensemble and forecast.

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "hazard/forecast/forecast.hpp"

namespace scoria::cli {
namespace {

EnsembleOptions ensemble_options(const EnsembleArguments& arguments) {
    EnsembleOptions options{arguments.folder,
                            arguments.runs,
                            arguments.backend,
                            arguments.threads,
                            arguments.overwrite && !arguments.resume,
                            !arguments.no_pictures,
                            false};
    options.resume = arguments.resume;
    if (!arguments.quiet) options.on_note = print_note;
    options.on_warning = print_warning;
    options.going = [] { return !interrupted(); };
    catch_interrupts();
    return options;
}

int status_of(const EnsembleOutcome& outcome, const EnsembleOptions& options) {
    if (outcome.folder.empty()) return 0;
    if (!outcome.finished) {
        options.on_note(
            fmt::format("Interrupted with {} of {} members done; the same command goes on from there",
                        outcome.done, outcome.runs));
        return exit_interrupted;
    }
    options.on_note(fmt::format("Results of {} members are in {}", outcome.done, outcome.folder.string()));
    outcome.throw_if_any_failed();
    return 0;
}

}  // namespace

int ensemble_command(const EnsembleArguments& arguments) {
    const EnsembleOptions options = ensemble_options(arguments);
    return status_of(run_ensemble(arguments.scenario, arguments.all_overrides(), options), options);
}

int forecast_command(const ForecastArguments& arguments) {
    const ForecastOptions options{ensemble_options(arguments), arguments.observed, arguments.language};
    return status_of(run_forecast(arguments.scenario, arguments.all_overrides(), options), options.ensemble);
}

}  // namespace scoria::cli
