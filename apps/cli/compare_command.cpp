#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "hazard/compare.hpp"
#include "io/size_text.hpp"

namespace scoria::cli {

int compare_command(const CompareArguments& arguments) {
    const ResultChange change = compare_results(arguments.before, arguments.after, arguments.folder);
    for (const std::string& warning : change.warnings) print_warning(warning);
    fmt::print("Before         {}\nAfter          {}\nSpared         {}\nNewly at risk  {}\n",
               area_text(change.area_before), area_text(change.area_after), area_text(change.area_spared),
               area_text(change.area_gained));
    print_note(fmt::format("Maps and the report are in {}", arguments.folder));
    return 0;
}

}  // namespace scoria::cli
