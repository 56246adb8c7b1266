#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "hazard/calibration/calibration.hpp"

namespace scoria::cli {

int calibrate_command(const CalibrateArguments& arguments) {
    CalibrationOptions options{arguments.observed,
                               arguments.fits,
                               arguments.runs,
                               {.folder = arguments.folder,
                                .threads = arguments.threads,
                                .overwrite = arguments.overwrite,
                                .pictures = !arguments.no_pictures,
                                .scene = false}};
    if (!arguments.quiet) options.run.on_note = print_note;
    options.run.on_warning = print_warning;
    options.run.on_progress = [](double) { return !interrupted(); };
    catch_interrupts();
    const Calibration result = calibrate(arguments.scenario, arguments.all_overrides(), options);
    if (!result.finished) {
        options.run.on_note("Interrupted; the same command goes on from the trials so far");
        return exit_interrupted;
    }
    for (const DrawnValue& draw : result.fitted) fmt::print("{} = {}\n", draw.key, draw.text);
    fmt::print("Jaccard {:.3f} after {} trials, from {:.3f}\n", result.score.jaccard(), result.trials,
               result.first_jaccard);
    options.run.on_note(fmt::format("The fitted scenario is {}; see comparison.png beside it",
                                    (result.folder / "scenario.toml").string()));
    return 0;
}

}  // namespace scoria::cli
