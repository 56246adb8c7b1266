#pragma once

#include <mutex>

#include "run/folder/kept_settings.hpp"
#include "run/run_start.hpp"
#include "simulation/simulation.hpp"

namespace scoria {

/// One draw of a family, ready to run.
struct Variant {
    Scenario scenario;
    Setup setup;
    RunStart start;
    std::vector<std::string> warnings;
};

/// A scenario with distributions, whose variants share one grid. Several threads may use it at once.
class Family {
public:
    /// The document came from the file or example `source`, with those settings. Throws InputError.
    Family(Node document, std::string source, RunSettings settings = {});

    /// With every distribution at its median, and no error on the terrain. A vent that is drawn from a map is
    /// where the first member has it.
    [[nodiscard]] const Variant& median() const { return median_; }

    /// That scenario with its distributions and its files of features, as it was written.
    [[nodiscard]] const Scenario& as_written() const { return as_written_; }

    // Each throws InputError for a draw that makes no sense.
    [[nodiscard]] Scenario member(std::int64_t number, const Quantiles& learned = {}) const;
    [[nodiscard]] Scenario at(const QuantileOf& quantile_of) const;
    [[nodiscard]] Variant prepared(const Scenario& drawn) const;

private:
    Node document_;
    std::string source_;
    RunSettings settings_;
    Scenario as_written_;
    Variant median_;
    bool terrain_varies_ = false;
    mutable std::mutex reading_;  // of files, whose drivers may be built for one thread
};

/// Takes a variant to its end. Null if `going` turned false on the way.
std::unique_ptr<Simulation> simulated(const Variant& variant, const Backend& backend,
                                      const std::function<bool()>& going);

}  // namespace scoria
