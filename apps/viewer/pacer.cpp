#include "viewer/pacer.hpp"

#include "core/stopwatch.hpp"

namespace scoria::viewer {
namespace {

constexpr double longest_debt = 0.5;  // real seconds
constexpr double memory = 2;          // real seconds over which the achieved speed is averaged
constexpr double fastest_when_empty = 3000;
constexpr double shortest_tick = 1.0 / 512;

}  // namespace

// A power of two, so that such intervals add up without rounding.
double Pacer::update_interval() const {
    return std::max(std::exp2(std::floor(std::log2(speeds.at(speed) / updates_per_second_))), shortest_tick);
}

void Pacer::set_tick(Sandbox& sandbox) const {
    sandbox.limit_tick(short_ticks ? update_interval() : infinity);
}

// Each such moment costs up to a whole macro step, so they get at most that share of the time.
void Pacer::show_moment(Sandbox& sandbox, double time, double share) {
    const Stopwatch work;
    sandbox.run_until(time);
    rest_ = work.wall_seconds() / share;
}

void Pacer::run(Sandbox& sandbox, double elapsed, double budget) {
    const bool was_paused = std::exchange(paused, true);  // and it stays so if the solver fails
    if (!sandbox.catch_up(seeking_budget) || was_paused) {
        paused = was_paused;
        owed_ = simulated_ = real_ = 0;
        return;
    }
    set_tick(sandbox);
    const double start = sandbox.time();
    // In a quiet world nothing would hold back the fastest speed, and the clock would run away.
    const bool empty = sandbox.simulation().is_quiet();
    const double rate = std::min(speeds.at(speed), empty ? fastest_when_empty : 1e12);
    owed_ = std::min(owed_ + rate * elapsed, std::max(rate * longest_debt, sandbox.world().solver().tick));
    const double limit = start + owed_;
    const Stopwatch work;
    bool caught_up = false;
    while (!caught_up && work.wall_seconds() < budget) caught_up = !sandbox.advance(limit);
    rest_ -= elapsed;
    const bool is_behind = limit - sandbox.time() >= rate / updates_per_second_ * (1 - 1e-6);
    if (caught_up && is_behind && rest_ <= 0 && !short_ticks && limit < infinity)
        show_moment(sandbox, limit, std::min(budget / elapsed, 0.5));
    sandbox.catch_up(std::max(budget, seeking_budget));
    paused = false;
    owed_ -= sandbox.time() - start;
    simulated_ = simulated_ * std::exp(-elapsed / memory) + sandbox.time() - start;
    real_ = real_ * std::exp(-elapsed / memory) + elapsed;
}

void Pacer::step(Sandbox& sandbox) {
    paused = true;
    set_tick(sandbox);
    const double limit = sandbox.time() + update_interval();
    if (!sandbox.advance(limit)) sandbox.run_until(limit);
    sandbox.catch_up(seeking_budget);
}

}  // namespace scoria::viewer
