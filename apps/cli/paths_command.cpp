#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "hazard/paths.hpp"
#include "io/size_text.hpp"

namespace scoria::cli {

int paths_command(const RunArguments& arguments) {
    const PathsOutcome outcome = write_paths(arguments.scenario, arguments.all_overrides(), arguments.folder);
    for (const std::string& warning : outcome.warnings) print_warning(warning);
    if (arguments.quiet) return 0;
    if (outcome.lines > 0)
        print_note(fmt::format("{} line(s) lead down from the vents; the longest is {}", outcome.lines,
                               length_text(outcome.longest)));
    print_note(fmt::format("Lines, catchments and their map are in {}", outcome.folder.string()));
    return 0;
}

}  // namespace scoria::cli
