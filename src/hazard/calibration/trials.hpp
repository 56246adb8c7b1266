#pragma once

#include <map>
#include <mutex>

#include "run/folder/result_folder.hpp"
#include "scenario/distributions.hpp"

namespace scoria {

struct Trial {
    std::string identity;  // the digest of its inputs and of the mapped flow
    std::vector<double> point;
    std::vector<double> values;  // SI
    double jaccard = 0;
    std::string failure{};
};

/// The trials of a calibration, kept in trials.csv as they come. Several threads may use it at once.
class Trials {
public:
    /// The scores that the file already has are known from the start.
    Trials(ResultFolder& folder, std::span<const DrawnValue> fitted);

    [[nodiscard]] std::optional<double> known(const std::string& identity) const;

    /// Returns how many different ones there now are.
    std::size_t add(const Trial& trial);

    /// The best first, and among equals in an order that does not depend on timing.
    [[nodiscard]] std::vector<Trial> ranked() const;

    /// Writes the file without the earlier rows that this search did not come to.
    void tidy();

private:
    void save() const;

    ResultFolder& folder_;
    std::string header_;
    std::map<std::string, std::string> rows_;  // by identity
    std::map<std::string, Trial> trials_;
    mutable std::mutex mutex_;
};

}  // namespace scoria
