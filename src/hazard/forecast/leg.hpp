// A forecast runs in legs: from the start to the first observation, from each to the next, and from the last
// to its end. The members at the end of a leg, before they have learned from its observation, are a stage.
#pragma once

#include "hazard/forecast/analysis.hpp"

namespace scoria {

/// All that another rank needs to run members of a leg.
struct LegPlan {
    std::size_t index = 0;  // how many observations lie behind it
    std::string identity;   // of its members
    std::string from_stage{};
    std::vector<Heir> heirs{};  // none in the first leg

    [[nodiscard]] std::string encoded() const;
    static LegPlan decoded(std::string_view text);
};

/// Of a member's file in the folder.
std::string stage_name(const std::string& stage, std::int64_t number);

class Leg final : public MemberSource {
public:
    /// The members of the stage before it are in `folder`.
    Leg(const Family& family, std::span<const Observation> observations, LegPlan plan,
        std::filesystem::path folder);

    [[nodiscard]] Scenario drawn(std::int64_t number) const override;
    Simulation begin(Variant& variant, Member& member, const Backend& backend) const override;
    void end(const Simulation& simulation, Member& member) const override;

private:
    [[nodiscard]] bool is_last() const { return plan_.index == observations_.size(); }
    /// Of the last among the first `count` observations, or 0.
    [[nodiscard]] double time_after(std::size_t count) const {
        return count > 0 ? observations_[count - 1].time : 0;
    }

    std::span<const Observation> observations_;
    LegPlan plan_;
    std::filesystem::path folder_;
    std::optional<Comparison> last_seen_;
    double reach_before_ = 0;  // at the observation before that
};

}  // namespace scoria
