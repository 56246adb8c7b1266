#pragma once

#include "core/stopwatch.hpp"
#include "run/report/targets.hpp"
#include "run/run.hpp"
#include "run/run_start.hpp"
#include "run/summary.hpp"

namespace scoria {

/// Takes a simulation to the end of its scenario, and writes checkpoints and results on the way.
class RunLoop {
public:
    RunLoop(const Scenario& scenario, const Setup& setup, const RunOptions& options, Simulation& simulation,
            RunStart start, RunReport report);

    RunOutcome run();

    /// If they were not read before the run, they are at its end.
    std::optional<std::vector<Target>> targets;

private:
    /// Takes whole strides up to `time`. False if the run was told to stop.
    bool advance_to(double time);

    /// Cuts a stride short to land on `time`, if that is needed, and returns the state before it.
    std::optional<Snapshot> land_on(double time);

    void add_row_if_due();
    void write_raster_set(double time);
    void save(std::optional<Snapshot> before_last_stride);
    void write_results();
    void write_scene();

    const Scenario& scenario_;
    const Setup& setup_;
    const RunOptions& options_;
    Simulation& simulation_;
    Past branch_;
    RunReport report_;
    std::vector<Measures> series_;
    Stopwatch since_checkpoint_;
};

}  // namespace scoria
