// The steps that an ensemble and a forecast both take.
#pragma once

#include "hazard/ensemble/ensemble_results.hpp"
#include "hazard/ensemble/member_work.hpp"
#include "run/folder/run_record.hpp"

namespace scoria {

/// Throws InputError if it picks one member, or the options ask for too many.
Node ensemble_document(const std::string& source, const RunSettings& settings,
                       const EnsembleOptions& options);

/// `command` is the one that repeats it.
RunRecord record_of(const Family& family, const EnsembleOptions& options, std::string_view command);

/// Runs the members that members/ lacks, and notes all in the tally. Unless `identity` is empty, a stored one
/// counts only if it has that.
EnsembleOutcome complete_members(Ranks& ranks, const MemberSource& source, ResultFolder& folder,
                                 const EnsembleOptions& options, const std::string& identity, Tally& tally);

}  // namespace scoria
