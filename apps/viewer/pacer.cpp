#include "viewer/pacer.hpp"

#include "core/stopwatch.hpp"

namespace scoria::viewer {
namespace {

constexpr double longest_debt = 0.5;  // real seconds
constexpr double memory = 2;          // real seconds over which the achieved speed is averaged
constexpr double fastest_when_empty = 3000;
constexpr double shortest_tick = 1.0 / 512;

}  // namespace

void Pacer::set_tick(Sandbox& sandbox) const {
    // A power of two, so that ticks add up without rounding.
    sandbox.limit_tick(
        std::max(std::exp2(std::floor(std::log2(speeds.at(speed) / ticks_per_second_))), shortest_tick));
}

void Pacer::run(Sandbox& sandbox, double elapsed, double budget) {
    if (paused) {
        owed_ = simulated_ = real_ = 0;
        return;
    }
    set_tick(sandbox);
    const double start = sandbox.time();
    // In a quiet world nothing would hold back the fastest speed, and the clock would run away.
    const bool empty = sandbox.simulation().is_quiet();
    const double rate = std::min(speeds.at(speed), empty ? fastest_when_empty : 1e12);
    owed_ = std::min(owed_ + rate * elapsed,
                     std::max(rate * longest_debt, sandbox.simulation().solver_settings().tick));
    const double limit = start + owed_;
    const Stopwatch work;
    paused = true;  // and it stays so if the solver fails
    while (work.wall_seconds() < budget && sandbox.advance(limit)) {
    }
    paused = false;
    owed_ -= sandbox.time() - start;
    simulated_ = simulated_ * std::exp(-elapsed / memory) + sandbox.time() - start;
    real_ = real_ * std::exp(-elapsed / memory) + elapsed;
}

void Pacer::step(Sandbox& sandbox) {
    paused = true;
    set_tick(sandbox);
    sandbox.advance(infinity);
}

}  // namespace scoria::viewer
