#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "hazard/scorecard.hpp"

namespace scoria::cli {
namespace {

void print_overlap(const Score& score) {
    const auto metres = [](std::optional<double> length) {
        return length ? fmt::format("{:.0f} m", *length) : "unknown";
    };
    fmt::print("Jaccard    {:.3f}\nPrecision  {:.3f}\nRecall     {:.3f}\n", score.jaccard(),
               score.precision(), score.recall());
    fmt::print("Area       {:.0f} m2 simulated, {:.0f} m2 observed\n", score.simulated_area,
               score.observed_area);
    fmt::print("Run-out    {} simulated, {} observed{}\n", metres(score.simulated_runout),
               metres(score.observed_runout), score.simulated_runout ? "" : " (give --vent X,Y)");
}

void print_chances(const ChanceScore& score) {
    fmt::print(
        "Brier      {:.4g}, or {:.3f} for each cell of real lava\n\nContour    Holds of the flow   Area over "
        "the flow's\n",
        score.brier, score.relative_brier);
    for (const Contour& contour : score.contours)
        fmt::print("{:>6.0f}%    {:>16.1f}%   {:>20.2f}\n", 100 * contour.chance, 100 * contour.share_of_flow,
                   contour.area_ratio);
    fmt::print("\nMean chance      Cells   Really covered\n");
    for (const ReliabilityClass& one : score.reliability) {
        if (one.cells > 0)
            fmt::print("{:>10.1f}% {:>10}   {:>13.1f}%\n", 100 * one.mean_chance, one.cells,
                       100 * one.share_covered);
    }
    fmt::print("\n");
}

void print_interval(const char* what, const char* under, const char* over, const IntervalScore& score) {
    if (score.count() == 0) return;
    const double percent = 100 / static_cast<double>(score.count());
    fmt::print("{:<11}of {} cells, {:.0f}% within the simulated range, {:.0f}% {} and {:.0f}% {}{}\n", what,
               score.count(), percent * static_cast<double>(score.within),
               percent * static_cast<double>(score.under), under, percent * static_cast<double>(score.over),
               over,
               score.median_ratio ? fmt::format("; simulated over real {:.2f}", *score.median_ratio) : "");
}

void print_skill(const Skill& skill, bool has_chances) {
    fmt::print("At         {}\n", format_duration(skill.time));
    if (skill.overlap) print_overlap(*skill.overlap);
    if (skill.chances && has_chances) print_chances(*skill.chances);
    print_interval("Arrival", "really sooner", "really later", skill.arrival);
    print_interval("Thickness", "really thinner", "really thicker", skill.thickness);
}

}  // namespace

int score_command(const ScoreArguments& arguments) {
    std::optional<Point> vent;
    if (!arguments.vent.empty()) vent = {arguments.vent.at(0), arguments.vent.at(1)};
    const Scorecard card =
        scorecard_of({arguments.simulated, arguments.observed, vent, arguments.time, arguments.time_field});
    for (const std::string& warning : card.warnings) print_warning(warning);
    if (arguments.json) {
        fmt::print("{}\n", card.json());
        return 0;
    }
    if (card.plain) print_overlap(*card.plain);
    if (card.plain && card.plain->thickness_error)
        fmt::print("Thickness  {:+.2f} m on average over the observed flow, and {:.2f} m root mean square\n",
                   card.plain->thickness_error->mean, card.plain->thickness_error->root_mean_square);
    for (std::size_t i = 0; i < card.skills.size(); ++i) {
        if (i > 0) fmt::print("\n");
        print_skill(card.skills[i], card.has_chances);
    }
    return 0;
}

}  // namespace scoria::cli
