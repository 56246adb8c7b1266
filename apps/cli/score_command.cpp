#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/json_output.hpp"

namespace scoria::cli {

int score_command(const ScoreArguments& arguments) {
    std::optional<Point> vent;
    if (!arguments.vent.empty()) vent = {arguments.vent.at(0), arguments.vent.at(1)};
    std::vector<std::string> warnings;
    const Score score = score_files(arguments.simulated, arguments.observed, vent, warnings);
    for (const std::string& warning : warnings) print_warning(warning);
    if (arguments.json) {
        print_json(score);
        return 0;
    }
    const auto metres = [](std::optional<double> length) {
        return length ? fmt::format("{:.0f} m", *length) : "unknown";
    };
    fmt::print("Jaccard    {:.3f}\nPrecision  {:.3f}\nRecall     {:.3f}\n", score.jaccard(),
               score.precision(), score.recall());
    fmt::print("Area       {:.0f} m2 simulated, {:.0f} m2 observed\n", score.simulated_area,
               score.observed_area);
    fmt::print("Run-out    {} simulated, {} observed{}\n", metres(score.simulated_runout),
               metres(score.observed_runout), score.simulated_runout ? "" : " (give --vent X,Y)");
    return 0;
}

}  // namespace scoria::cli
