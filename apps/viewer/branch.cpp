#include "viewer/branch.hpp"

#include "core/stopwatch.hpp"
#include "run/run_start.hpp"
#include "simulation/measures.hpp"

namespace scoria::viewer {
namespace {

constexpr std::size_t most_new_rows = 4000;
constexpr double rows_of_a_jump = 100;

// The time of the last state that is kept and not after `time`, or less than any if there is none.
double last_kept(const Branch& branch, double time) {
    const std::shared_ptr<const Keyframe> keyframe = keyframe_before(branch.keyframes, time);
    const double saved =
        branch.saved && branch.saved->clock.time <= time ? branch.saved->clock.time : -infinity;
    return keyframe ? std::max(keyframe->time(), saved) : saved;
}

scoria::State kept_state(const Branch& branch, double kept) {
    if (branch.saved && branch.saved->clock.time == kept) return *branch.saved;
    return keyframe_before(branch.keyframes, kept)->state();
}

Simulation simulation_near(const Branch& branch, double time, const Recorder& recorder) {
    const double kept = last_kept(branch, time);
    if (kept == -infinity) return simulation_at(recorder.start, branch.setup, recorder.backend);
    return {branch.setup, recorder.backend, kept_state(branch, kept)};
}

}  // namespace

void Branch::forget_after(double time) {
    std::erase_if(keyframes, [time](const std::weak_ptr<const Keyframe>& keyframe) {
        return keyframe.expired() || keyframe.lock()->time() > time;
    });
    if (saved && saved->before_cut && saved->clock.time >= time) saved = saved->before_cut;
    if (saved && saved->clock.time > time) saved.reset();
    std::erase_if(series, [time](const Measures& row) { return row.time > time; });
    last = time;
}

bool is_next_piece(const Vent& later, const Vent& earlier) {
    return earlier.opening() < later.opening() && later.opening() < infinity &&
           later.opening() == earlier.closing() && later.path == earlier.path;
}

Player::Player(Branch branch, Simulation simulation, std::shared_ptr<Recorder> recorder)
    : branch_(std::move(branch)), recorder_(std::move(recorder)), simulation_(std::move(simulation)) {
    branch_.last = std::max(branch_.last, time());
    measure_flow();
}

Player::Player(Branch branch, double time, std::shared_ptr<Recorder> recorder)
    : branch_(std::move(branch)),
      recorder_(std::move(recorder)),
      simulation_(simulation_near(branch_, std::max(time, branch_.first), *recorder_)),
      aim_(std::max(time, branch_.first)) {
    measure_flow();
}

std::span<const Measures> Player::series() const {
    return {branch_.series.begin(), std::ranges::upper_bound(branch_.series, time(), {}, &Measures::time)};
}

void Player::measure_flow() {
    std::vector<Measures>& rows = branch_.series;
    if (!series().empty() && series().back().time == time()) return;
    if (rows.size() >= branch_.given_rows + most_new_rows) {
        const std::size_t kept = (rows.size() + 1) / 2;
        for (std::size_t i = 0; i < kept; ++i) rows[i] = rows[2 * i];
        rows.resize(kept);
    }
    rows.insert(rows.begin() + std::ssize(series()), measure(simulation_.world()));
}

bool Player::advance(double limit) {
    const Stopwatch work;
    if (!simulation_.advance(limit)) return false;
    branch_.last = std::max(branch_.last, time());
    unkept_work_ += work.wall_seconds();
    const std::shared_ptr<const Keyframe> before = keyframe_before(branch_.keyframes, time());
    if (before && before->time() == time()) unkept_work_ = 0;
    if (unkept_work_ > recorder_->spacing) {
        recorder_->keyframes.add(simulation_.state(), (before ? before->work : 0) + unkept_work_,
                                 branch_.keyframes);
        unkept_work_ = 0;
    }
    return true;
}

void Player::run_until(double time) {
    while (advance(time)) {
    }
    simulation_.run_until(time);
    branch_.last = std::max(branch_.last, time);
}

void Player::aim_at(double time) {
    time = std::max(time, branch_.first);
    const double kept = last_kept(branch_, time);
    if (time < this->time() || kept > this->time()) {
        if (kept == -infinity) {
            simulation_ = simulation_near(branch_, time, *recorder_);
        } else {
            simulation_.restore(kept_state(branch_, kept));
        }
        unkept_work_ = 0;
        if (series().empty()) measure_flow();
    }
    aim_ = time;
}

bool Player::step_to_aim() {
    if (!aim_) return true;
    const double aim = *std::exchange(aim_, std::nullopt);  // and it stays so if the solver fails
    if (advance(aim)) {
        if (time() - series().back().time > aim / rows_of_a_jump) measure_flow();
        aim_ = aim;
        return false;
    }
    run_until(aim);
    return true;
}

void Player::revise(Scenario scenario, Setup setup) {
    simulation_.revise(setup);
    branch_.scenario = std::move(scenario);
    branch_.setup = std::move(setup);
    branch_.forget_after(time());
    aim_.reset();
}

}  // namespace scoria::viewer
