#include <fmt/format.h>

#include <algorithm>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/json_output.hpp"

namespace scoria::cli {

int validate_command(const ValidateArguments& arguments) {
    const std::vector<Bound> bounds =
        validate(arguments.data, {arguments.folder, arguments.backend}, [&](const Bound& bound) {
            if (arguments.json) return;
            fmt::print("{:<6}{:<24}{:<26}{:>10.3g}   ({:g} to {:g})\n", bound.passed() ? "ok" : "MISS",
                       bound.eruption, bound.name, bound.measured, bound.least, bound.most);
            std::fflush(stdout);
        });
    if (arguments.json) print_json(bounds);
    print_note(fmt::format("Results and comparison maps are in {}", arguments.folder));
    return std::ranges::all_of(bounds, &Bound::passed) ? 0 : exit_failure;
}

}  // namespace scoria::cli
