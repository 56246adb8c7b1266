#pragma once

#include "run/source.hpp"
#include "viewer/keyframes.hpp"

namespace scoria::viewer {

/// A tick that the viewer has put in place of the scenario's own.
struct ShortTick {
    double tick;
    double own;
};

/// One course of events: a scenario, and what is remembered of its run. It is a plain value.
struct Branch {
    Scenario scenario;
    Setup setup;
    Track keyframes{};
    std::shared_ptr<const scoria::State> saved{};  // a result folder's, which no budget drops
    std::vector<Measures> series{};
    std::size_t given_rows =
        0;                 // of that, from a folder; it is thinned only once it has grown well past them
    double first = 0;      // s; the earliest moment that can be shown
    double last = 0;       // s; the furthest that it has been run
    std::size_t edit = 0;  // its last, in an EditTree
    std::map<double, ShortTick> short_ticks{};  // by the time from which the viewer set each

    /// For an edit at that time.
    void forget_after(double time);
};

/// An edit shuts a vent, and opens another in its place.
bool is_next_piece(const Vent& later, const Vent& earlier);

/// What the players of all branches of one world share.
struct Recorder {
    RunStart start;
    Backend backend;
    Keyframes keyframes;
    double spacing;  // real seconds of simulation from one keyframe to the next
};

/// Runs a branch, and goes back and forth in it. Any moment has the very state that the run had then.
class Player {
public:
    /// At that state, which must be of this branch.
    Player(Branch branch, Simulation simulation, std::shared_ptr<Recorder> recorder);
    /// On its way to `time`, as after aim_at().
    Player(Branch branch, double time, std::shared_ptr<Recorder> recorder);

    [[nodiscard]] const Branch& branch() const { return branch_; }
    [[nodiscard]] const Simulation& simulation() const { return simulation_; }
    /// Only to save it.
    [[nodiscard]] Simulation& simulation() { return simulation_; }
    [[nodiscard]] double time() const { return simulation_.time(); }

    /// The rows up to the present, of which there is at least one.
    [[nodiscard]] std::span<const Measures> series() const;
    /// Adds the present to them.
    void measure_flow();

    /// As Simulation's.
    bool advance(double limit);
    void run_until(double time);
    void time_passes(PassTimes* times) { simulation_.time_passes(times); }

    /// Sets out for any moment, from the last keyframe before it unless the present is nearer.
    void aim_at(double time);
    /// Takes one macro step towards it. True once it is there.
    bool step_to_aim();
    [[nodiscard]] std::optional<double> aim() const { return aim_; }
    void stay() { aim_.reset(); }

    /// Follows another scenario with the same past, and forgets what came after the present.
    void revise(Scenario scenario, Setup setup);
    void set_edit(std::size_t edit) { branch_.edit = edit; }
    void note_tick(ShortTick tick) { branch_.short_ticks[time()] = tick; }

private:
    Branch branch_;
    std::shared_ptr<Recorder> recorder_;
    Simulation simulation_;
    std::optional<double> aim_;
    double unkept_work_ = 0;  // real seconds since the last keyframe
};

}  // namespace scoria::viewer
