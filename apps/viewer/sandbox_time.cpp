// Takes a Sandbox to other moments: along its branch, to the other branch, and through its edits.

#include "core/stopwatch.hpp"
#include "viewer/sandbox.hpp"

namespace scoria::viewer {

bool Sandbox::advance(double limit) {
    player_->stay();
    const bool advanced = player_->advance(limit);
    trim_keyframes();
    return advanced;
}

void Sandbox::run_until(double time) {
    while (advance(time)) {
    }
    player_->run_until(time);
}

void Sandbox::go_to(double time, double patience) {
    player_->aim_at(time);
    catch_up(patience);
}

bool Sandbox::catch_up(double budget) {
    const Stopwatch work;
    if (other_player_) other_player_->aim_at(aim().value_or(time()));
    // The one that is behind goes first, so that both are at nearly one moment on the way.
    const auto lag = [](const Player* player) {
        return player != nullptr && player->aim() ? player->time() : infinity;
    };
    while (aim() || lag(other_player_.get()) < infinity) {
        const bool arrived = std::ranges::min(player_.get(), other_player_.get(), {}, lag)->step_to_aim();
        trim_keyframes();
        if (!arrived && work.wall_seconds() >= budget) return false;
    }
    return true;
}

void Sandbox::trim_keyframes() {
    const Branch& other = has_other_branch() ? *other_branch() : branch();
    recorder_->keyframes.trim(std::array{&branch().keyframes, &other.keyframes});
}

const Branch* Sandbox::other_branch() const {
    return other_player_ ? &other_player_->branch() : other_ ? &*other_ : nullptr;
}

void Sandbox::keep_as_other_branch() {
    if (has_other_branch()) remember(present(earlier_));
    const bool shown = other_player_ != nullptr;
    other_player_.reset();
    other_ = branch();
    show_other_branch(shown);
}

void Sandbox::show_other_branch(bool shown) {
    if (shown && other_) {
        other_player_ = std::make_unique<Player>(*other_, time(), recorder_);
        other_.reset();
    } else if (!shown && other_player_) {
        other_ = std::exchange(other_player_, nullptr)->branch();
    }
}

void Sandbox::swap_branches(double patience) {
    if (!has_other_branch()) return;
    enter(*other_branch(), branch(), aim().value_or(time()));
    catch_up(patience);
}

Sandbox::Moment Sandbox::present(const std::vector<Moment>& before) const {
    const Moment* const like = before.empty() ? nullptr : &before.back();
    Moment moment{{branch(), like != nullptr ? &like->branch : nullptr}, std::nullopt, time()};
    if (has_other_branch())
        moment.other.emplace(*other_branch(),
                             like != nullptr && like->other ? &*like->other : &moment.branch);
    return moment;
}

void Sandbox::remember(Moment moment) {
    earlier_.push_back(std::move(moment));
    later_.clear();
}

void Sandbox::enter(Branch branch, std::optional<Branch> other, double time) {
    std::unique_ptr<Player> beside =
        other && other_player_ ? std::make_unique<Player>(*std::exchange(other, {}), time, recorder_)
                               : nullptr;
    player_ = std::make_unique<Player>(std::move(branch), time, recorder_);
    other_player_ = std::move(beside);
    other_ = std::move(other);
}

bool Sandbox::travel(std::vector<Moment>& from, std::vector<Moment>& to, double patience) {
    if (from.empty()) return false;
    Moment left = present(from);
    left.time = aim().value_or(time());
    const Moment& next = from.back();
    enter(next.branch.branch(), next.other ? std::optional(next.other->branch()) : std::nullopt, next.time);
    to.push_back(std::move(left));
    from.pop_back();
    catch_up(patience);
    return true;
}

}  // namespace scoria::viewer
