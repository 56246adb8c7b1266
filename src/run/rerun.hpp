#pragma once

#include "run/folder/run_record.hpp"
#include "run/folder/summary.hpp"
#include "run/run.hpp"
#include "run/run_start.hpp"

/// What a run does in a folder that holds its own scenario.
namespace scoria {

/// The start from the folder's checkpoint, unless its run has finished and cannot give what the options ask
/// for. Throws InputError for a damaged one that may not be overwritten.
std::optional<RunStart> start_of_rerun(Scenario& scenario, const Setup& setup, const RunOptions& options,
                                       const Summary& earlier);

/// Whether the folder has all that a finished run with these options would write.
bool has_all_results(const ResultFolder& folder, const RunRecord& record, const RunOptions& options);

}  // namespace scoria
