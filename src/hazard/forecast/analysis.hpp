// What an ensemble learns from one observation.
//
// A particle filter chooses the members that go on, by how near their flows lie to the observed one. Forty
// members are too few to find the rate and the lava that way, so an ensemble Kalman filter then moves those,
// by how the flow's growth depends on them. Both work on the normal scores of the draws, so any distribution
// serves.
#pragma once

#include "hazard/forecast/misfit.hpp"

namespace scoria {

/// A member that has stopped at the observation.
struct Candidate {
    std::int64_t number;
    Quantiles quantiles;
    Misfit misfit;
};

/// How one member goes on.
struct Heir {
    std::int64_t parent;  // whose flow it takes over
    Quantiles quantiles;
};

struct Evidence {
    FlowSize size;         // of the observed flow
    FlowSize size_before;  // at the observation before, or zero
    bool is_a_map = true;  // if not, the real flow may reach farther
    double tolerance = 0;  // m of misfit that say little against a member
    std::uint64_t seed = 0;
};

/// One for each of `runs` members. `adjustable` are the keys whose values may change within a run.
std::vector<Heir> analyse(std::span<const Candidate> candidates, const Evidence& evidence,
                          std::span<const std::string> adjustable, std::int64_t runs);

}  // namespace scoria
