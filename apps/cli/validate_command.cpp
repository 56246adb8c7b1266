#include <fmt/format.h>

#include <algorithm>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/json_output.hpp"
#include "validation/forecast_validation.hpp"

namespace scoria::cli {
namespace {

int report_bounds(const std::string& tables, std::span<const Bound> bounds,
                  const ValidateArguments& arguments) {
    if (arguments.json) {
        print_json(bounds);
    } else {
        fmt::print("{}\n", tables);
        for (const Bound& bound : bounds) {
            fmt::print("{:<6}{:<24}{:<32}{:>10.3g}   ({:g} to {:g})\n", bound.passed() ? "ok" : "MISS",
                       bound.eruption, bound.name, bound.measured, bound.least, bound.most);
        }
    }
    print_note(fmt::format("Scores, results and maps are in {}", arguments.folder));
    return std::ranges::all_of(bounds, &Bound::passed) ? 0 : exit_failure;
}

}  // namespace

int validate_command(const ValidateArguments& arguments) {
    if (arguments.forecasts) {
        const ForecastValidation result = validate_forecasts(
            arguments.data, {.folder = std::filesystem::path(arguments.folder) / "forecasts",
                             .runs = usual_forecast_members,
                             .backend = arguments.backend,
                             .on_note = print_note});
        return report_bounds(result.tables, result.bounds, arguments);
    }
    const Validation result = validate(arguments.data, {arguments.folder, arguments.backend},
                                       {arguments.trials, arguments.seeds, print_note});
    return report_bounds(score_tables(result.scores), result.bounds, arguments);
}

}  // namespace scoria::cli
