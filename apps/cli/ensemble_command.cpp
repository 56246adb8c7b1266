#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "core/error.hpp"
#include "hazard/ensemble/ensemble.hpp"

namespace scoria::cli {

int ensemble_command(const EnsembleArguments& arguments) {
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
    const EnsembleOutcome outcome = run_ensemble(arguments.scenario, arguments.all_overrides(), options);
    if (outcome.folder.empty()) return 0;
    if (!outcome.finished) {
        options.on_note(
            fmt::format("Interrupted with {} of {} members done; the same command goes on from there",
                        outcome.done, arguments.runs));
        return exit_interrupted;
    }
    options.on_note(fmt::format("Results of {} members are in {}", outcome.done, outcome.folder.string()));
    if (outcome.failed > 0)
        throw Failure("{} of {} members failed; see {}", outcome.failed, arguments.runs,
                      (outcome.folder / "members.csv").string());
    return 0;
}

}  // namespace scoria::cli
