// Runs a setup. simulation/fields.hpp and simulation/measures.hpp read what has become of its world.
#pragma once

#include "compute/backend.hpp"
#include "world/setup.hpp"
#include "world/state.hpp"

namespace scoria {

class Scheduler;
class System;
struct Redrawing;
struct World;

/// A world and the systems that act on it.
///
/// It moves in macro steps whose ends depend only on the setup, never on where a caller stops. So looking
/// never changes a run: `run_until(a); run_until(b);` leaves the same bits as `run_until(b)`.
///
/// A simulation that uses OpenGL must stay on the thread that made it.
class Simulation {
public:
    /// At time zero. Throws InputError for a vent, spring, stroke or blast that is not on the terrain, and
    /// Failure if the setup asks for tephra, blocks or particles and there is no OpenGL.
    Simulation(const Setup& setup, const Backend& backend);
    /// At a state, as restore() takes it.
    Simulation(const Setup& setup, const Backend& backend, const State& state);

    /// A copy shares only the terrain with its original, and has the same future.
    Simulation(const Simulation& other);
    Simulation(Simulation&& other) noexcept;
    Simulation& operator=(Simulation other) noexcept;
    ~Simulation();

    /// Goes on to `time` in seconds, if that is later than now. It cuts the last macro step short to land
    /// there, and takes that step again in full when it goes further.
    void run_until(double time);
    /// Takes the next macro step if it ends by `limit`, and says whether it did.
    bool advance(double limit);

    /// Takes over the vents and commands of a setup that has the same past, and carries out those now due.
    /// It throws as the constructor does, and then changes nothing.
    void revise(const Setup& setup);

    /// Makes the flow agree with a map of it. A step that was cut short stays so.
    void redraw(const Redrawing& redrawing);

    /// Gives a layer the values of a raster on the terrain's grid. "terrain" moves the bedrock under the
    /// lava, and liquid that is added is fresh. Unless nothing differs, a step that was cut short stays so.
    /// Throws InputError for a field that cannot be assigned or a value that it cannot hold, and then changes
    /// nothing.
    void assign(std::string_view name, const Raster& values);

    [[nodiscard]] State state() const;
    /// Commands from before the state's time are taken to be in it. Throws InputError if it is damaged, or
    /// is not of this terrain.
    void restore(const State& state);

    [[nodiscard]] double time() const;
    [[nodiscard]] const Clock& clock() const;
    /// It waits for a GPU to finish the last macro step.
    [[nodiscard]] const World& world() const;
    /// Starts on what measure() gives now, and returns the call that finishes it. A GPU can take another
    /// macro step between the two.
    [[nodiscard]] std::function<Measures()> start_measuring() const;
    [[nodiscard]] const Setup& setup() const;
    [[nodiscard]] const Backend& backend() const;
    /// Those in force, with commands applied.
    [[nodiscard]] const Settings& settings() const;
    /// Whether no lava or water flows and nothing flies, slides or tumbles.
    [[nodiscard]] bool is_quiet() const;

    /// While `times` is set, each pass is waited for and timed.
    void time_passes(PassTimes* times);
    /// For Scoria's own checks: a system to be changed by hand. A step that was cut short stays so.
    System& edit(std::string_view system);

private:
    void undo_cut();

    std::unique_ptr<Scheduler> scheduler_;
    std::shared_ptr<const State> before_cut_;  // if the last macro step was cut short
    double uncut_end_ = 0;                     // where that step would have ended
};

}  // namespace scoria
