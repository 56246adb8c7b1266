#pragma once

#include <array>

#include "core/units.hpp"
#include "viewer/sandbox.hpp"

namespace scoria::viewer {

/// Simulated seconds for each real one, from slow motion to as fast as the machine goes.
inline constexpr std::array speeds = {0.1, 0.3, 1.0, 3.0, 10.0, 30.0, 100.0, 300.0, 1000.0, 3000.0, infinity};

/// Real seconds of each frame that go into reaching another moment.
inline constexpr double seeking_budget = 0.3;

/// Runs a sandbox at a chosen speed, as far as the machine allows. Where its macro steps are too long for
/// smooth motion, it shows the moments between them, which leaves the run as it is.
class Pacer {
public:
    bool paused = false;
    int speed = 5;  // among `speeds`

    /// Shortens the tick to suit the speed, so that rocks fall and tumble true to time. That changes the run.
    bool short_ticks = false;

    /// `updates_per_second` is how often the world should change in real time.
    explicit Pacer(double updates_per_second) : updates_per_second_(updates_per_second) {}

    /// For a frame that came `elapsed` seconds after the last. It starts no macro step after `budget` seconds
    /// of work. What it falls behind by is forgiven beyond half a second, so a slow frame causes no rush.
    void run(Sandbox& sandbox, double elapsed, double budget);

    /// Pauses, and takes one macro step.
    void step(Sandbox& sandbox);

    /// The speed over the last few seconds.
    [[nodiscard]] double achieved() const { return paused || real_ == 0 ? 0 : simulated_ / real_; }

private:
    [[nodiscard]] double update_interval() const;
    void set_tick(Sandbox& sandbox) const;

    void show_moment(Sandbox& sandbox, double time, double share);

    double updates_per_second_;
    double rest_ = 0;  // real seconds before it cuts another step
    double owed_ = 0;  // simulated seconds
    double simulated_ = 0;
    double real_ = 0;
};

}  // namespace scoria::viewer
