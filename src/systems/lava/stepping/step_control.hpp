#pragma once

#include <span>
#include <vector>

#include "systems/lava/lava_supply.hpp"
#include "systems/lava/stepping/step_outcome.hpp"

namespace scoria {

/// A few equal steps, after which lava cools and the next ones are planned.
struct MacroStep {
    double start;
    double end;
    int steps;
    double longest_step;  // s, that the tick and the vents allow

    [[nodiscard]] double step() const { return (end - start) / steps; }

    /// The same macro step stopped at `time`, with steps no longer than they were.
    [[nodiscard]] MacroStep cut_at(double time) const;
};

/// Decides, from the last outcome that it has, how long the next macro step is and which tiles it covers.
/// Both back ends share it. All that it remembers goes into states.
class StepControl {
public:
    /// Cooling lava is slowed where its wave would cross more of a cell in a step than this.
    static constexpr double slowed_courant = 0.42;

    StepControl() { restart(); }

    /// `scale` multiplies every limit on the step. With `slowing`, the kernels slow the fastest lava to suit
    /// the step, which may then outgrow that lava's limit.
    void configure(double cell_size, double scale, bool slowing);
    [[nodiscard]] const step_limits::StepRules& rules() const { return rules_; }
    [[nodiscard]] const step_limits::Pace& pace() const { return pace_; }

    /// The macro step that starts at the clock's time, and passes neither its tick's end, a change of rate
    /// nor `horizon`.
    [[nodiscard]] MacroStep plan(const Clock& clock, double tick_length, const LavaSupply& supply,
                                 double horizon = infinity) const;

    /// The tiles that hold liquid or that it may reach in one macro step, in order. Some may be off the
    /// lattice.
    [[nodiscard]] const std::vector<TileIndex>& awake() const { return awake_; }

    /// Those that held liquid after the last macro step.
    [[nodiscard]] const std::vector<WetTile>& wet() const { return wet_; }
    /// Wakes a tile and all its neighbours for the next macro step, in which it takes every step.
    void wake_around(TileIndex tile);
    /// Those that it was called for.
    [[nodiscard]] const std::vector<TileIndex>& hurried() const { return hurried_; }

    /// Starts again from a very short step, for lava whose speed is not known yet.
    void restart();

    /// Throws Failure if the run has blown up by `time`.
    void learn(const StepOutcome& outcome, double time);

    void save(State& state) const;
    void restore(const State& state);

private:
    step_limits::StepRules rules_{};
    step_limits::Pace pace_{};
    std::vector<TileIndex> awake_;
    std::vector<WetTile> wet_;  // in order
    std::vector<TileIndex> hurried_;
};

}  // namespace scoria
