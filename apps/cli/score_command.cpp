#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/json_output.hpp"
#include "core/error.hpp"
#include "run/folder/summary.hpp"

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

std::optional<double> time_in(const std::string& text, const std::optional<DateTime>& time_zero) try {
    if (text.empty()) return std::nullopt;
    if (is_date(text) && !time_zero) throw InputError("a date needs start_time in the scenario");
    const double time = is_date(text) ? seconds_after(time_zero.value_or(DateTime()), parse_date(text))
                                      : parse_quantity(text, Quantity::time);
    if (time <= 0) throw InputError("it must be after the start");
    return time;
} catch (const InputError& error) {
    throw InputError("--time {}: {}", text, error.what());
}

// Whether one run's final footprint and one outline are all that there is to compare.
bool is_plain(const ScoreArguments& arguments) {
    if (!arguments.time.empty() || !arguments.time_field.empty() || holds_an_ensemble(arguments.simulated))
        return false;
    const VectorSource& observed = arguments.observed;
    if (!read_summary(arguments.simulated) || !std::filesystem::is_regular_file(observed.file) ||
        is_raster_file(observed.file))
        return true;
    std::vector<std::string> told_later;
    const std::vector<Feature> features =
        read_features(observed, told_later, {.points_are_of_use = false, .with_attributes = true});
    return are_outlines(features) || !have_times(features);
}

}  // namespace

int score_command(const ScoreArguments& arguments) {
    std::optional<Point> vent;
    if (!arguments.vent.empty()) vent = {arguments.vent.at(0), arguments.vent.at(1)};
    std::vector<std::string> warnings;
    const VectorSource& file = arguments.observed;
    if (is_plain(arguments)) {
        const Score score = score_files(arguments.simulated, file, vent, warnings);
        for (const std::string& warning : warnings) print_warning(warning);
        arguments.json ? print_json(score) : print_overlap(score);
        if (!arguments.json && score.thickness_error)
            fmt::print(
                "Thickness  {:+.2f} m on average over the observed flow, and {:.2f} m root mean square\n",
                score.thickness_error->mean, score.thickness_error->root_mean_square);
        return 0;
    }
    const ResultRasters result(arguments.simulated);
    const std::vector<Skill> skills =
        score_result(result, {file.file, {}, arguments.time_field, {}, file.layer, file.where, file.crs},
                     time_in(arguments.time, result.time_zero), vent ? vent : result.vent, warnings);
    for (const std::string& warning : warnings) print_warning(warning);
    if (arguments.json) print_json(skills);
    for (std::size_t i = 0; i < skills.size() && !arguments.json; ++i) {
        if (i > 0) fmt::print("\n");
        print_skill(skills[i], result.is_an_ensemble);
    }
    return 0;
}

}  // namespace scoria::cli
