#include "hazard/forecast/analysis.hpp"

#include <numeric>

#include "core/normal.hpp"

namespace scoria {
namespace {

constexpr double kept_share = 0.3;       // of the members, that their weights must leave in effect
constexpr double growth_error = 0.25;    // in the logarithm of a growth, that the draws cannot explain
constexpr double slight_growth = 0.1;    // of a size; less than this is within the errors of mapping
constexpr double renewed_spread = 0.15;  // that each score gains, so that heirs of one parent differ
constexpr double least_spread = 0.5;     // of the scores, since an eruption's rate and lava change
constexpr double largest_score = 4;

using Column = std::vector<double>;  // a value for each member

double mean_of(const Column& values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

double covariance_of(const Column& a, const Column& b) {
    const double count = static_cast<double>(a.size());
    return (std::inner_product(a.begin(), a.end(), b.begin(), 0.0) - count * mean_of(a) * mean_of(b)) /
           std::max(count - 1, 1.0);
}

// The tolerance grows until enough members count (adaptive tempering).
Column weights_of(std::span<const Candidate> candidates, double tolerance) {
    Column misfits;
    for (const Candidate& candidate : candidates) misfits.push_back(candidate.misfit.distance);
    const double best = std::ranges::min(misfits);
    for (Column weights(misfits.size());; tolerance *= 1.1) {
        std::ranges::transform(misfits, weights.begin(), [&](double misfit) {
            return std::exp((best * best - misfit * misfit) / (2 * tolerance * tolerance));
        });
        const double squares = std::inner_product(weights.begin(), weights.end(), weights.begin(), 0.0);
        if (std::pow(mean_of(weights), 2) * static_cast<double>(weights.size()) >= kept_share * squares)
            return weights;
    }
}

// Systematic resampling.
std::vector<std::size_t> parents_of(Column weights, std::int64_t runs, std::uint64_t seed) {
    std::partial_sum(weights.begin(), weights.end(), weights.begin());
    std::vector<std::size_t> parents;
    for (std::int64_t i = 0; i < runs; ++i) {
        const double share = (static_cast<double>(i) + random_unit(seed, -1)) / static_cast<double>(runs);
        parents.push_back(std::ranges::lower_bound(weights, share * weights.back()) - weights.begin());
    }
    return parents;
}

// The members' scores for each key, and then their growths less the observed one, for each kind of size.
std::vector<Column> columns_of(std::span<const Candidate> candidates, const Evidence& evidence,
                               std::span<const std::string> keys) {
    std::vector<Column> columns;
    for (const std::string& key : keys) {
        Column& scores = columns.emplace_back();
        for (const Candidate& one : candidates)
            scores.push_back(one.quantiles.contains(key) ? normal_quantile(one.quantiles.at(key)) : 0);
    }
    for (double FlowSize::*const kind : {&FlowSize::reach, &FlowSize::area, &FlowSize::volume}) {
        const double seen = evidence.size.*kind;
        if (seen == 0 || (!evidence.is_a_map && kind != &FlowSize::reach)) continue;
        const auto growth = [&](double size) {
            return std::log(std::max(size - evidence.size_before.*kind, 0.0) + slight_growth * seen);
        };
        Column& excess = columns.emplace_back();
        for (const Candidate& one : candidates)
            excess.push_back(growth(one.misfit.size.*kind) - growth(seen));
    }
    return columns;
}

// Takes in the size that column `seen` holds, as a serial Kalman filter does. The gains come from all
// members, and move the chosen ones too.
void take_in(std::size_t seen, bool is_a_bound, std::vector<Column>& all, std::vector<Column>& chosen,
             std::uint64_t seed) {
    const double variance = covariance_of(all[seen], all[seen]) + growth_error * growth_error;
    Column gains;
    for (const Column& column : all) gains.push_back(covariance_of(column, all[seen]) / variance);
    for (std::vector<Column>* const members : {&all, &chosen}) {
        const Column excess = members->at(seen);
        for (std::size_t i = 0; i < excess.size(); ++i) {
            const double noise = growth_error * random_normal(seed + seen, static_cast<std::int64_t>(i), -1);
            const double innovation = is_a_bound ? std::max(-excess[i], 0.0) : noise - excess[i];
            for (std::size_t k = 0; k < gains.size(); ++k) members->at(k)[i] += gains[k] * innovation;
        }
    }
}

// Never beyond the spread that they had before any observation.
void renew_spread(Column& scores, std::uint64_t seed) {
    const double mean = mean_of(scores);
    const double variance = std::max(covariance_of(scores, scores), 0.0);
    const double added = std::max(renewed_spread * renewed_spread, least_spread * least_spread - variance);
    const double shrink = std::min(1 / std::sqrt(variance + added), 1.0);
    for (std::size_t i = 0; i < scores.size(); ++i) {
        const double noise = std::sqrt(added) * random_normal(seed, static_cast<std::int64_t>(i), -2);
        scores[i] = std::clamp(mean + shrink * (scores[i] - mean + noise), -largest_score, largest_score);
    }
}

}  // namespace

std::vector<Heir> analyse(std::span<const Candidate> candidates, const Evidence& evidence,
                          std::span<const std::string> adjustable, std::int64_t runs) {
    const std::vector<std::size_t> parents =
        parents_of(weights_of(candidates, evidence.tolerance), runs, evidence.seed);
    std::vector<Column> all = columns_of(candidates, evidence, adjustable);
    std::vector<Column> chosen(all.size());
    std::vector<Heir> heirs;
    for (const std::size_t parent : parents) {
        heirs.push_back({candidates[parent].number, candidates[parent].quantiles});
        for (std::size_t k = 0; k < all.size(); ++k) chosen[k].push_back(all[k][parent]);
    }
    for (std::size_t seen = adjustable.size(); seen < all.size(); ++seen)
        take_in(seen, !evidence.is_a_map, all, chosen, evidence.seed);
    for (std::size_t k = 0; k < adjustable.size(); ++k) {
        renew_spread(chosen[k], scramble(evidence.seed + k));
        for (std::size_t i = 0; i < heirs.size(); ++i)
            heirs[i].quantiles[adjustable[k]] = normal_share(chosen[k][i]);
    }
    return heirs;
}

}  // namespace scoria
