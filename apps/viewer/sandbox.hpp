#pragma once

#include "scenario/events.hpp"
#include "viewer/edit_tree.hpp"
#include "viewer/stored_branch.hpp"
#include "world/world.hpp"

namespace scoria::viewer {

/// A running world that can be edited, at any moment of its past.
///
/// Every edit is added to the scenario at the present time, with the parser's checks, and reaches the
/// simulation from there. So the scenario always replays to the state on the screen. An edit that the
/// scenario would refuse throws InputError and changes nothing.
class Sandbox {
public:
    /// Real seconds of simulation between keyframes, which is about the longest that go_to() takes.
    static constexpr double usual_spacing = 0.2;

    Sandbox(Source source, Backend backend, double spacing = usual_spacing);

    [[nodiscard]] const Branch& branch() const { return player_->branch(); }
    [[nodiscard]] const Scenario& scenario() const { return branch().scenario; }
    [[nodiscard]] const Simulation& simulation() const { return player_->simulation(); }
    [[nodiscard]] const World& world() const { return simulation().world(); }
    [[nodiscard]] double time() const { return player_->time(); }
    [[nodiscard]] std::span<const Measures> series() const { return player_->series(); }

    /// Whether there are edits that no save holds, in this branch or in either.
    [[nodiscard]] bool branch_is_unsaved() const {
        return look_is_unsaved_ || !edits_.is_saved(branch().edit);
    }
    [[nodiscard]] bool unsaved() const;

    /// For an edit of the look, which it does not hold.
    void mark_unsaved() { look_is_unsaved_ = true; }

    /// Takes the next macro step if it ends by `limit`.
    bool advance(double limit);
    void run_until(double time);
    void time_passes(PassTimes* times) { player_->time_passes(times); }

    /// Sets out for any moment, and goes as far as it can in `patience` real seconds.
    void go_to(double time, double patience = infinity);
    /// Goes on with that, and brings the other branch to the same moment if that is shown. True once both are
    /// there.
    bool catch_up(double budget);
    /// The moment that it has not yet reached.
    [[nodiscard]] std::optional<double> aim() const { return player_->aim(); }
    void stay() { player_->stay(); }
    /// Of the keyframes, which `viewer.memory` limits.
    [[nodiscard]] std::size_t remembered_bytes() const { return recorder_->keyframes.bytes(); }

    /// Adds the present to the series.
    void measure_flow();

    /// Shortens the tick to this, or gives it back the scenario's length. It is recorded, but is no edit. The
    /// past keeps the ticks that it had.
    void limit_tick(double longest);

    /// Makes this branch, as it is now, the other one too. The first edit of the past does that by itself.
    void keep_as_other_branch();
    /// Null if there is none.
    [[nodiscard]] const Branch* other_branch() const;
    [[nodiscard]] bool has_other_branch() const { return other_branch() != nullptr; }
    /// The latest moment that either has been run to.
    [[nodiscard]] double furthest() const {
        return std::max(branch().last, has_other_branch() ? other_branch()->last : 0);
    }
    /// While it is shown, the other branch runs beside this one.
    void show_other_branch(bool shown);
    [[nodiscard]] const Player* shown_branch() const { return other_player_.get(); }
    /// Edits and saves go to the other branch from now on.
    void swap_branches(double patience = infinity);

    /// Each gives the vent's index from now on. A vent that has erupted is never changed, but shut and opened
    /// anew.
    std::size_t open_vent(const std::vector<Point>& path, double rate, double pressure = 0);
    std::size_t change_vent(std::size_t index, const std::string& key, const std::string& value);
    void shut_vent(std::size_t index);
    /// Also of one that is yet to open, unless it only goes on from another.
    [[nodiscard]] bool is_open(std::size_t vent) const;
    /// The index that a vent had before it was changed.
    [[nodiscard]] std::size_t first_piece_of(std::size_t vent) const;

    /// Adds an event at the present time, whatever its own. With `same_stroke`, it is undone together with
    /// the edit before.
    void add_event(EventSettings event, bool same_stroke = false);
    /// The same for a stroke of the river brush. `tempo` is the speed at which the world is played, so that
    /// the stroke fades in real time.
    void draw(EventSettings stroke, double tempo, bool same_stroke);

    /// A dotted key, and its value as TOML. The settings of the systems change from now on. The terrain and
    /// the seed make a new world, as restart() does.
    void change(const std::string& key, const std::string& value);

    /// Clears the lava and goes back to the start, where all edits then take effect in their order.
    void restart();

    /// Goes back to the moment before the last edit, or forward again, as go_to() does. False if there is
    /// none.
    bool undo(double patience = infinity) { return travel(earlier_, later_, patience); }
    bool redo(double patience = infinity) { return travel(later_, earlier_, patience); }
    [[nodiscard]] bool can_undo() const { return !earlier_.empty(); }
    [[nodiscard]] bool can_redo() const { return !later_.empty(); }

    /// A result folder of the present. `look` holds further "KEY=VALUE". Results of another scenario are
    /// replaced only with `overwrite`.
    void save_world(const std::filesystem::path& folder, const std::vector<std::string>& look,
                    bool overwrite);

    /// A scenario that `scoria run` replays up to the present.
    void save_scenario(const std::filesystem::path& file, const std::vector<std::string>& look);

    /// The other branch's, as far as that has been run.
    void save_other_scenario(const std::filesystem::path& file);

    /// The result folder that it came from or was last saved to, if any.
    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
    /// Whether it has saved that itself, and what it saved is the past of the present.
    [[nodiscard]] bool is_saved_to_its_folder() const;

private:
    struct Moment {
        StoredBranch branch;
        std::optional<StoredBranch> other;
        double time;
    };

    void require_editable() const;
    [[nodiscard]] double own_tick() const;
    [[nodiscard]] Scenario read(Node document) const;
    [[nodiscard]] Node with(const std::vector<std::string>& assignments) const;
    [[nodiscard]] Node settings_event(const std::string& assignment) const;
    void add_table(Node event, bool undoable);
    [[nodiscard]] Node restarted() const;
    Scenario as_saved(std::vector<std::string> look);
    void adopt(Scenario scenario, bool undoable);
    void shut_piece(std::size_t index, Scenario& edited) const;
    void adopt_vents(Scenario edited);
    void start_again(Node document, bool new_terrain);
    [[nodiscard]] Moment present(const std::vector<Moment>& before) const;
    void remember(Moment moment);
    void enter(Branch branch, std::optional<Branch> other, double time);
    bool travel(std::vector<Moment>& from, std::vector<Moment>& to, double patience);
    void trim_keyframes();

    std::shared_ptr<Recorder> recorder_;
    Node opened_;  // the document before any edit
    std::unique_ptr<Player> player_;
    std::optional<Branch> other_;           // while it is not shown
    std::unique_ptr<Player> other_player_;  // while it is
    std::filesystem::path folder_;
    EditTree edits_;
    std::vector<Moment> earlier_;
    std::vector<Moment> later_;
    bool look_is_unsaved_ = false;
    std::size_t saved_edit_ = 0;  // of the last save to its folder
    double saved_at_ = infinity;  // s
};

}  // namespace scoria::viewer
