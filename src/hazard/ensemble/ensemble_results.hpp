#pragma once

#include "hazard/ensemble/ensemble.hpp"
#include "hazard/ensemble/odds.hpp"
#include "run/folder/result_folder.hpp"
#include "run/report/targets.hpp"

namespace scoria {

/// What an ensemble's summary has for its scenario's digest. Its members have their own.
inline constexpr const char* ensemble_digest = "ensemble";
inline constexpr const char* forecast_digest = "forecast";

/// How an ensemble stands.
struct Tally {
    std::int64_t runs = 0;
    std::vector<std::string> warnings;
    std::string status = "running";  // finished, interrupted, or failed if every member did
    std::vector<std::int64_t> done{};
    std::map<std::int64_t, Member> failed{};
    std::string forecast{};  // what the summary of a forecast adds, as JSON

    // Once it has finished, for each that is done:
    std::vector<double> areas{};
    std::vector<double> runouts{};
    std::vector<std::pair<std::string, std::vector<double>>> inputs{};
    double solver_seconds = 0;
    double balance_error = 0;  // the worst
    std::int64_t leaving_the_map = 0;
};

/// Of values in any order.
double percentile_of(std::vector<double> values, int percent);

/// The chance that any eruption within the scenario's outlook covers each place, if eruptions come at random.
std::vector<float> inundation_of(const Odds& odds, const Scenario& scenario);

/// The files that an ensemble writes, besides its members and its record.
std::vector<std::string> ensemble_result_names(const Scenario& scenario, bool pictures);

/// The rasters and the tables. It completes the tally, and then calls `write_more`, unless every member
/// failed.
void write_ensemble_results(ResultFolder& folder, const EnsembleOptions& options, const Family& family,
                            std::span<Target> targets, Tally& tally,
                            const std::function<void(const Odds&)>& write_more);

void write_ensemble_summary(ResultFolder& folder, const Family& family, const Tally& tally);

}  // namespace scoria
