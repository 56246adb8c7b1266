// How a forecast takes over the folder of an earlier one.
#pragma once

#include "hazard/ensemble/ensemble.hpp"
#include "hazard/forecast/lineage.hpp"
#include "run/folder/run_record.hpp"

namespace scoria {

/// What summary.json says under "forecast".
struct ForecastRecord {
    std::int64_t runs = 0;
    std::vector<double> observation_times;
    std::string digest;           // of its members
    std::string scenario_digest;  // until its last observation
    std::string observations_digest;
    std::string stage;          // its last
    std::string earlier_stage;  // that of the forecast which it replaced
    bool outside_the_members = false;

    [[nodiscard]] std::string json() const;
    /// Nothing if the folder holds no forecast.
    static std::optional<ForecastRecord> in(const std::filesystem::path& folder);
};

/// A forecast may follow one that had the same scenario until its last observation, whose main results then
/// go to previous/. Anything else needs `overwrite`. Throws InputError, and then changes nothing.
ForecastRecord claim_for_forecast(ResultFolder& folder, const Family& family,
                                  std::span<const Observation> observations, const Lineage& lineage,
                                  const RunRecord& record, const EnsembleOptions& options,
                                  std::vector<std::string>& warnings);

}  // namespace scoria
