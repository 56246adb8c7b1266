// Scores chances, arrival times and thicknesses against what was observed. docs/forecast.md defines each
// figure.
#pragma once

#include "hazard/result_rasters.hpp"
#include "hazard/score.hpp"
#include "run/observations.hpp"

namespace scoria {

/// The ground that has at least some chance.
struct Contour {
    double chance;
    double share_of_flow = 0;  // of the real one, that it holds
    double area_ratio = 0;     // its area over the real flow's
};

/// The cells whose chance is over the class before, and at most this one's.
struct ReliabilityClass {
    double most;
    std::int64_t cells = 0;
    double mean_chance = 0;
    double share_covered = 0;
};

struct ChanceScore {
    double brier = 0;           // the mean squared error over the cells that were observed
    double relative_brier = 0;  // its sum over the count of lava cells, which the map's size does not change
    std::vector<Contour> contours;
    std::vector<ReliabilityClass> reliability;
};

/// Of some cells, how many lie under, within and over the range from the 10th to the 90th percentile.
struct IntervalScore {
    std::int64_t under = 0;
    std::int64_t within = 0;
    std::int64_t over = 0;
    std::optional<double> median_ratio{};  // of the 50th percentile to the real value, where both are known

    [[nodiscard]] std::int64_t count() const { return under + within + over; }
};

/// At one time.
struct Skill {
    double time = 0;
    std::optional<Score> overlap{};  // of the ground that is more likely covered than not, if there is a map
    std::optional<ChanceScore> chances{};
    IntervalScore arrival{};    // of the lava that is new since the map before
    IntervalScore thickness{};  // at the result's end
};

ChanceScore score_chances(const Raster& probability, const Observation& seen);

/// For each time in the file, or with `time` for that one alone. A file without times is of the result's end.
/// Throws InputError.
std::vector<Skill> score_result(const ResultRasters& result, ObservationSettings observed,
                                std::optional<double> time, std::optional<Point> vent,
                                std::vector<std::string>& warnings);

}  // namespace scoria
