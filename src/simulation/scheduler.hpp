#pragma once

#include "simulation/coupling_step.hpp"
#include "world/redrawing.hpp"

namespace scoria {

/// Owns a world. It starts the systems when their time comes, takes them through macro steps, and carries out
/// commands between those.
///
/// Where a macro step ends depends only on the setup and the state. A command or a change of rate cuts short
/// the one that would pass it, and has no say in those before. So one that is added after any macro step
/// gives the same run as if it had been there from the start.
class Scheduler {
public:
    /// It must then be started afresh, or restored.
    Scheduler(const Setup& setup, Backend backend);
    void start_afresh();

    /// The end of the next macro step.
    double plan();
    /// Takes the macro step that was just planned, as far as `end`. One that is cut short ends the coupling
    /// step too, so that the whole world is at that time.
    void take(double end, bool is_cut);

    /// Throws if it cannot run a setup, and changes nothing.
    void accept(const Setup& setup);
    /// Takes over the vents and commands of a setup that it has accepted.
    void revise(const Setup& setup);
    /// Starts the system if it does not run, and brings it up to the present.
    System& edit(std::string_view name);

    void redraw(const Redrawing& redrawing);
    void assign(LayerAssigned assignment);

    /// See System::update_ledger.
    void update_ledger() const;
    [[nodiscard]] State save() const;
    /// It ignores the state's `before_cut`.
    void restore(const State& state);

    void time_passes(PassTimes* times);

    [[nodiscard]] const Setup& setup() const { return setup_; }
    [[nodiscard]] const Backend& backend() const { return backend_; }
    [[nodiscard]] const World& world() const { return world_; }

private:
    [[nodiscard]] double tick_end() const { return world_.clock.tick_start + world_.solver().tick; }
    [[nodiscard]] bool command_is_due() const;
    void between_steps(bool ends_coupling_step);
    void obey(const Change& change);
    void open_device();
    System& start(std::size_t index);
    void stop(std::size_t index);
    void restore_settings(const State& state);
    void restore_systems(const State& state);

    Backend backend_;
    std::shared_ptr<Device> device_;  // for systems that are shaders only, on either back end
    Setup setup_;
    std::vector<double> start_times_;  // of the systems
    World world_;
    std::optional<CouplingStep> coupling_;  // while a system that couples runs
    std::size_t obeyed_ = 0;                // how many of the commands
    PassTimes* times_ = nullptr;
};

}  // namespace scoria
