#pragma once

#include "hazard/family.hpp"
#include "run/observations.hpp"

namespace scoria {

/// Digests of all that a forecast's members depend on, by which it knows the work in its folder. That of a
/// stage depends on nothing after its time, so a new observation, a later rate or a longer duration leaves it
/// valid.
class Lineage {
public:
    Lineage(const Family& family, std::span<const Observation> observations, std::int64_t runs);

    /// Of the scenario until a time, without its observations.
    [[nodiscard]] std::string of_scenario(double time) const;
    /// Of the members at the end of the leg that has so many observations behind it.
    [[nodiscard]] std::string of_leg(std::size_t index) const;
    /// Of the first so many observations.
    [[nodiscard]] const std::string& of_observations(std::size_t count) const { return seen_.at(count); }

private:
    const Family& family_;
    std::span<const Observation> observations_;
    std::int64_t runs_;
    std::vector<std::string> seen_;
    Provenance timeless_;
    std::vector<Setup> samples_;  // of the first members, on the median's terrain
};

}  // namespace scoria
