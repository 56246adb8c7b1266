#include "viewer/sandbox.hpp"

#include "core/error.hpp"
#include "run/folder/run_record.hpp"
#include "run/prepare.hpp"
#include "run/run.hpp"
#include "run/run_start.hpp"
#include "simulation/systems.hpp"

namespace scoria::viewer {
namespace {

constexpr double shortest_duration = 1e-3;  // s; as the scenario allows
constexpr double bytes_per_megabyte = 1e6;

std::unique_ptr<Player> player_at_start(Branch branch, const std::shared_ptr<Recorder>& recorder) {
    Simulation simulation = simulation_at(recorder->start, branch.setup, recorder->backend);
    branch.first = simulation.time();
    if (recorder->start.checkpoint) branch.series = recorder->start.checkpoint->series;
    branch.given_rows = branch.series.size();
    return std::make_unique<Player>(std::move(branch), std::move(simulation), recorder);
}

std::unique_ptr<Player> player_of(Source source, const std::shared_ptr<Recorder>& recorder) {
    if (!source.saved) return player_at_start({source.scenario, source.setup}, recorder);
    Simulation simulation(source.setup, recorder->backend, source.saved->state);
    // Running it again would not give the past of an earlier model of lava.
    const bool repeats = source.saved->provenance.contains(lava_model_key);
    Branch branch{.scenario = std::move(source.scenario),
                  .setup = std::move(source.setup),
                  .saved = std::make_shared<const scoria::State>(std::move(source.saved->state)),
                  .series = std::move(source.saved->series),
                  .first = repeats ? recorder->start.branch_time : simulation.time()};
    branch.given_rows = branch.series.size();
    return std::make_unique<Player>(std::move(branch), std::move(simulation), recorder);
}

}  // namespace

Sandbox::Sandbox(Source source, Backend backend, double spacing)
    : recorder_(std::make_shared<Recorder>(Recorder{
          std::move(source.start), std::move(backend),
          Keyframes(static_cast<std::size_t>(source.scenario.viewer.memory * bytes_per_megabyte)), spacing})),
      opened_(source.scenario.document),
      folder_(source.folder) {
    player_ = player_of(std::move(source), recorder_);
}

bool Sandbox::unsaved() const {
    return branch_is_unsaved() || (has_other_branch() && !edits_.is_saved(other_branch()->edit));
}

bool Sandbox::is_saved_to_its_folder() const {
    return saved_at_ <= time() && edits_.goes_on_from(branch().edit, saved_edit_, saved_at_);
}

// That key stretches the times that an edit gives a vent, by an amount that depends on the duration.
void Sandbox::require_editable() const {
    if (scenario().duration_scale != 1)
        throw InputError(
            "a world with a duration_scale can only be watched; to edit or save it, open its "
            "scenario with --set duration_scale=1");
}

void Sandbox::measure_flow() {
    player_->measure_flow();
    if (other_player_) other_player_->measure_flow();
}

Scenario Sandbox::read(Node document) const {
    return read_again(scenario(), std::move(document));
}

void Sandbox::adopt(Scenario scenario, bool undoable) {
    require_editable();
    Setup setup = branch().setup;
    setup.vents = place_vents(scenario, *setup.terrain);
    setup.commands = place_commands(scenario, setup.terrain->grid);
    check_setup(setup);
    if (!undoable) return player_->revise(std::move(scenario), std::move(setup));
    Moment before = present(earlier_);
    const bool leaves_a_future = time() < branch().last && !has_other_branch();
    player_->revise(std::move(scenario), std::move(setup));
    player_->set_edit(edits_.add(branch().edit, time()));
    if (leaves_a_future) other_ = before.branch.branch();
    remember(std::move(before));
}

// One that has changed since the viewer last set it is the scenario's, by an event or an edit.
double Sandbox::own_tick() const {
    const double now = world().solver().tick;
    const auto later = branch().short_ticks.upper_bound(time());
    if (later == branch().short_ticks.begin()) return now;
    const ShortTick last = std::prev(later)->second;
    return last.tick == now ? last.own : now;
}

void Sandbox::limit_tick(double longest) {
    if (time() < branch().last) return;
    const double own = own_tick();
    const double tick = std::min(longest, own);
    if (tick == world().solver().tick) return;
    add_table(settings_event(fmt::format("solver.tick={}", tick)), false);
    player_->note_tick({tick, own});
}

void Sandbox::restart() {
    start_again(restarted(), false);
}

void Sandbox::start_again(Node document, bool new_terrain) {
    require_editable();
    Scenario scenario = read(std::move(document));
    scenario.terrain.stays_dry = scenario.terrain.stays_dry && !new_terrain;
    std::vector<std::string> warnings;
    Setup setup = new_terrain ? prepare_setup(scenario, warnings)
                              : setup_on(scenario, ground_of(branch().setup), warnings);
    setup.skin = true;
    std::unique_ptr<Player> player = player_at_start({std::move(scenario), std::move(setup)}, recorder_);
    player->set_edit(edits_.add(branch().edit, -infinity));
    if (!branch().short_ticks.empty()) player->note_tick(branch().short_ticks.rbegin()->second);
    remember(present(earlier_));
    player_ = std::move(player);
}

Scenario Sandbox::as_saved(std::vector<std::string> look) {
    require_editable();
    if (time() > 0) look.push_back(fmt::format("duration={}", std::max(time(), shortest_duration)));
    return read(with(look));
}

void Sandbox::save_world(const std::filesystem::path& folder, const std::vector<std::string>& look,
                         bool overwrite) {
    while (time() < shortest_duration) advance(infinity);
    measure_flow();
    RunOptions options{
        .folder = folder, .resume = same_file(folder, folder_), .overwrite = overwrite, .scene = false};
    save_run(as_saved(look), branch().setup, player_->simulation(), {series().begin(), series().end()},
             recorder_->start.branch, options);
    folder_ = folder;
    saved_at_ = time();
    saved_edit_ = branch().edit;
    edits_.mark_saved(saved_edit_);
    look_is_unsaved_ = false;
}

void Sandbox::save_scenario(const std::filesystem::path& file, const std::vector<std::string>& look) {
    write_scenario(as_saved(look), file);
    edits_.mark_saved(branch().edit);
    look_is_unsaved_ = false;
}

void Sandbox::save_other_scenario(const std::filesystem::path& file) {
    const Branch& other = has_other_branch() ? *other_branch() : branch();
    Node document = other.scenario.document;
    apply_override(document, fmt::format("duration={}", std::max(other.last, shortest_duration)));
    write_scenario(read_again(other.scenario, std::move(document)), file);
    edits_.mark_saved(other.edit);
}

}  // namespace scoria::viewer
