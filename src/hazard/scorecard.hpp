// Scores any result against any observation, as `scoria score` does.
#pragma once

#include "hazard/skill.hpp"

namespace scoria {

struct ScoreRequest {
    std::string simulated;  // a result folder or a thickness raster
    VectorSource observed;
    std::optional<Point> vent{};
    std::string time{};  // a duration or a date
    std::string time_field{};
};

struct Scorecard {
    std::optional<Score> plain{};  // if there is only one run's final footprint and one outline
    std::vector<Skill> skills{};   // or else one for each time
    bool has_chances = false;
    std::vector<std::string> warnings{};

    /// The figures of the last time, and under "times" those of all.
    [[nodiscard]] std::string json() const;
};

/// Throws InputError.
Scorecard scorecard_of(const ScoreRequest& request);

}  // namespace scoria
