#pragma once

#include "hazard/ensemble/ensemble.hpp"
#include "hazard/ensemble/odds.hpp"
#include "run/folder/result_folder.hpp"
#include "run/report/targets.hpp"

namespace scoria {

/// What an ensemble's summary has for its scenario's digest. Its members have their own.
inline constexpr const char* ensemble_digest = "ensemble";

/// How an ensemble stands.
struct Tally {
    std::int64_t runs = 0;
    std::vector<std::string> warnings;
    std::string status = "running";  // finished, interrupted, or failed if every member did
    std::vector<std::int64_t> done{};
    std::map<std::int64_t, Member> failed{};

    // Once it has finished, for each that is done:
    std::vector<double> areas{};
    std::vector<double> runouts{};
    std::vector<std::pair<std::string, std::vector<double>>> inputs{};
    double solver_seconds = 0;
    double balance_error = 0;  // the worst
};

/// Of values in any order.
double percentile_of(std::vector<double> values, int percent);

/// The files that an ensemble writes, besides its members and its record.
std::vector<std::string> ensemble_result_names(bool has_targets, bool pictures);

/// The rasters, the tables, and with pictures the maps and the report. It completes the tally.
void write_ensemble_results(ResultFolder& folder, const EnsembleOptions& options, const Family& family,
                            std::span<Target> targets, Tally& tally);

void write_ensemble_summary(ResultFolder& folder, const Family& family, const Tally& tally);

}  // namespace scoria
