#pragma once

#include "hazard/ensemble/ensemble.hpp"
#include "hazard/ensemble/member.hpp"
#include "hazard/ensemble/ranks.hpp"

namespace scoria {

/// For the leader: simulates the `pending` members, on all ranks, and tells of the progress. `keep` gets each
/// that ends or fails, also as its encoded bytes. The rest are dropped once the options say so, or `keep`
/// throws. Throws Failure if a GPU is asked for and there is none.
void lead_members(Ranks& ranks, const MemberSource& source, std::span<const std::int64_t> pending,
                  const EnsembleOptions& options,
                  const std::function<void(const Member&, const std::string&)>& keep);

/// For the other ranks, once they have their briefing.
void follow_members(Ranks& ranks, const MemberSource& source, const EnsembleOptions& options);

}  // namespace scoria
