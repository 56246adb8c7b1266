#pragma once

#include "hazard/score.hpp"
#include "run/run.hpp"

namespace scoria {

struct CalibrationOptions {
    VectorSource observed;
    std::vector<std::string> fits{};  // as add_fit_ranges takes them
    int trials = 60;

    /// For the result folder, whose default is NAME.out. Its `on_progress` is asked by every thread.
    RunOptions run{};
    /// Called with the count of trials so far.
    std::function<void(std::size_t)> on_trial = [](std::size_t) {};
};

struct Calibration {
    bool finished = false;
    std::vector<DrawnValue> fitted{};
    Score score{};
    double first_jaccard = 0;  // in the middle of every range
    int trials = 0;
    std::filesystem::path folder{};
};

/// Searches the scenario's distributions for the values whose flow has the highest Jaccard index with a
/// mapped one. It writes that run's folder, with comparison.png, trials.csv and calibration.json. An
/// interrupted search keeps its trials, and goes on from them. `source` and `overrides` are as for
/// load_document. Throws InputError.
Calibration calibrate(const std::string& source, std::span<const std::string> overrides,
                      CalibrationOptions options);

}  // namespace scoria
