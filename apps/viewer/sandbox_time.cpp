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
    const auto arrives = [&](Player& player) {
        const bool is_there = player.step_to_aim();
        trim_keyframes();
        return is_there;
    };
    if (other_player_) other_player_->aim_at(aim().value_or(time()));
    for (Player* const player : {player_.get(), other_player_.get()}) {
        while (player != nullptr && !arrives(*player)) {
            if (work.wall_seconds() >= budget) return false;
        }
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
    const bool was_unsaved = unsaved_;
    remember(present());
    unsaved_ = was_unsaved;
    const bool shown = other_player_ != nullptr;
    other_player_.reset();
    other_ = branch();
    other_is_unsaved_ = false;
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
    Moment before = present();
    const bool will_be_unsaved = other_is_unsaved_;
    enter({*other_branch(), branch(), aim().value_or(time()), unsaved_}, patience);
    remember(std::move(before));
    unsaved_ = will_be_unsaved;
    saved_at_ = infinity;  // the folder holds the other branch
}

Sandbox::Moment Sandbox::present() const {
    return {branch(), other_player_ ? other_player_->branch() : other_, time(), other_is_unsaved_};
}

void Sandbox::remember(Moment moment) {
    earlier_.push_back(std::move(moment));
    later_.clear();
    unsaved_ = true;
}

void Sandbox::enter(Moment moment, double patience) {
    const bool shown = other_player_ != nullptr;
    player_ = std::make_unique<Player>(std::move(moment.branch), moment.time, recorder_);
    other_player_.reset();
    other_ = std::move(moment.other);
    other_is_unsaved_ = moment.other_is_unsaved;
    show_other_branch(shown);
    catch_up(patience);
    known_tick_ = world().solver().tick;
}

bool Sandbox::travel(std::vector<Moment>& from, std::vector<Moment>& to, double patience) {
    if (from.empty()) return false;
    Moment left = present();
    left.time = aim().value_or(time());
    enter(from.back(), patience);
    to.push_back(std::move(left));
    from.pop_back();
    unsaved_ = true;
    return true;
}

}  // namespace scoria::viewer
