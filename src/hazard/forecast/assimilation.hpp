#pragma once

#include "hazard/ensemble/ensemble_steps.hpp"
#include "hazard/forecast/leg.hpp"
#include "hazard/forecast/lineage.hpp"

namespace scoria {

/// Takes a forecast's members from observation to observation. It begins at the last stage that the folder
/// holds.
class Assimilation {
public:
    /// Each leg's briefing is the plan, a line break, and `briefing`.
    Assimilation(const Family& family, std::span<const Observation> observations, const Lineage& lineage,
                 ResultFolder& folder, const EnsembleOptions& options, std::string briefing);

    /// The plan of the last leg, for which the ranks are then briefed. Nothing if it was interrupted.
    std::optional<LegPlan> run(Ranks& ranks, std::vector<std::string>& warnings);

    /// Whether the last observation lay outside what any member did.
    [[nodiscard]] bool was_surprised() const { return was_surprised_; }

    /// Removes all stages but the last two, and the one named.
    void remove_old_stages(const std::string& kept);

private:
    [[nodiscard]] std::vector<std::int64_t> missing_members(const std::string& stage) const;
    bool complete_stage(Ranks& ranks, const LegPlan& plan);
    LegPlan learn_from(std::size_t index, std::vector<std::string>& warnings);
    void remove_stages(const std::function<bool(const std::string&)>& is_old);

    const Family& family_;
    std::span<const Observation> observations_;
    std::vector<std::string> identities_;  // of the legs
    ResultFolder& folder_;
    const EnsembleOptions& options_;
    std::string briefing_;
    bool was_surprised_ = false;
};

}  // namespace scoria
