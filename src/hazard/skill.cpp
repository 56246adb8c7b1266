#include "hazard/skill.hpp"

#include "core/error.hpp"
#include "hazard/ensemble/ensemble_results.hpp"

namespace scoria {
namespace {

// A real value lies between two others, which may be the same.
struct Bracket {
    std::uint32_t cell;
    double least;
    double most;
};

// No-data is never.
IntervalScore score_intervals(const std::array<Raster, percentiles.size()>& ranges,
                              std::span<const Bracket> real) {
    IntervalScore score;
    std::vector<double> ratios;
    for (const auto& [cell, least, most] : real) {
        const auto percentile = [&, at = cell](std::size_t i) {
            return std::fmin(ranges.at(i).values[at], infinity);
        };
        ++(single(most) < percentile(0)    ? score.under
           : single(least) > percentile(2) ? score.over
                                           : score.within);
        if (percentile(1) < infinity && most > 0)
            ratios.push_back(percentile(1) / std::clamp(percentile(1), std::max(least, 1e-9), most));
    }
    if (!ratios.empty()) score.median_ratio = percentile_of(ratios, 50);
    return score;
}

// Lava that is new on a map came at some time since the map before. It came to a front or a place at its
// time.
std::vector<Bracket> arrivals_in(const Observation& seen, const Observation* before) {
    const double since = !seen.is_a_map() ? seen.time : before != nullptr ? before->time : 0;
    std::vector<Bracket> real;
    for (std::uint32_t cell = 0; cell < seen.lava.size(); ++cell) {
        if (seen.lava[cell] && (before == nullptr || !before->lava[cell]))
            real.push_back({cell, since, seen.time});
    }
    return real;
}

Score overlap_of(Raster probability, const Observation& seen, std::optional<Point> vent) {
    MappedFlow mapped{Raster(probability.grid, 0), seen.area_off_grid / probability.grid.cell_area()};
    std::copy(seen.lava.begin(), seen.lava.end(), mapped.mask.values.begin());
    for (float& value : probability.values) value = value >= 0.5F ? 1 : 0;
    return score_flow(probability, mapped, vent);
}

Skill skill_of(const ResultRasters& result, const Observation& seen, const Observation* before,
               std::optional<Point> vent) {
    Skill skill{.time = seen.time, .arrival = score_intervals(result.arrival, arrivals_in(seen, before))};
    if (!seen.is_a_map()) return skill;
    const Raster probability = result.probability_by(seen.time);
    skill.overlap = overlap_of(probability, seen, vent);
    skill.chances = score_chances(probability, seen);
    std::vector<Bracket> measured;
    for (const auto& [cell, thickness] : seen.thickness) measured.push_back({cell, thickness, thickness});
    if (seen.time >= result.duration) skill.thickness = score_intervals(result.thickness, measured);
    return skill;
}

std::size_t index_at(std::span<const Observation> all, double time, const std::string& name) {
    const auto nearest = std::ranges::min_element(
        all, {}, [time](const Observation& seen) { return std::abs(seen.time - time); });
    if (all.size() > 1 && std::abs(nearest->time - time) > 0.01 * time)
        throw InputError("{} has nothing at {}; its nearest time is {:.0f} s ({})", name,
                         format_duration(time), nearest->time, format_duration(nearest->time));
    return nearest - all.begin();
}

}  // namespace

ChanceScore score_chances(const Raster& probability, const Observation& seen) {
    ChanceScore score{
        0, 0, {{0.05}, {0.1}, {0.25}, {0.5}, {0.75}, {0.9}}, {{0}, {0.1}, {0.3}, {0.5}, {0.7}, {0.9}, {1}}};
    const double off_grid = seen.area_off_grid / probability.grid.cell_area();  // which no chance can hold
    double squares = off_grid;
    double cells = off_grid;
    double lava = off_grid;
    for (std::size_t cell = 0; cell < seen.lava.size(); ++cell) {
        if (!seen.lava[cell] && !seen.bare[cell]) continue;
        const float chance = std::clamp(std::fmax(probability.values[cell], 0.0F), 0.0F, 1.0F);
        const double outcome = seen.lava[cell] ? 1 : 0;
        squares += std::pow(chance - outcome, 2);
        cells += 1;
        lava += outcome;
        for (Contour& contour : score.contours) {
            if (chance < single(contour.chance)) break;
            contour.share_of_flow += outcome;
            contour.area_ratio += 1;
        }
        ReliabilityClass& own = *std::ranges::find_if(
            score.reliability, [chance](const ReliabilityClass& one) { return chance <= single(one.most); });
        ++own.cells;
        own.mean_chance += (chance - own.mean_chance) / static_cast<double>(own.cells);
        own.share_covered += (outcome - own.share_covered) / static_cast<double>(own.cells);
    }
    score.brier = squares / cells;
    score.relative_brier = squares / lava;
    for (Contour& contour : score.contours)
        contour = {contour.chance, contour.share_of_flow / lava, contour.area_ratio / lava};
    return score;
}

std::vector<Skill> score_result(const ResultRasters& result, ObservationSettings observed,
                                std::optional<double> time, std::optional<Point> vent,
                                std::vector<std::string>& warnings) {
    const std::string name = observed.file.string();
    if (time.value_or(0) > result.duration)
        throw InputError("{} ends at {}, before {}", result.folder.string(), format_duration(result.duration),
                         format_duration(time.value_or(0)));
    if (std::filesystem::exists(observed.file / "thickness.tif")) observed.file /= "thickness.tif";
    std::vector<Observation> all = read_observation_file(observed, result.grid(), result.time_zero,
                                                         time.value_or(result.duration), warnings);
    std::size_t first = 0;
    if (time) {
        first = index_at(all, *time, name);
        all.resize(first + 1);
        all.back().time = *time;
    }
    const std::size_t in_time = std::ranges::count_if(
        all, [&result](const Observation& seen) { return seen.time <= result.duration; });
    if (in_time < all.size()) {
        warnings.push_back(
            fmt::format("{} has {} time(s) after the result's end at {}, {}", name, all.size() - in_time,
                        format_duration(result.duration),
                        in_time > 0 ? "which are left out" : "so its first is held against that end"));
        all.resize(std::max<std::size_t>(in_time, 1));
    }
    std::vector<Skill> skills;
    for (std::size_t i = first; i < all.size(); ++i)
        skills.push_back(skill_of(result, all[i], i > 0 ? &all[i - 1] : nullptr, vent));
    return skills;
}

}  // namespace scoria
