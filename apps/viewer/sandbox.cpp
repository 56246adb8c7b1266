#include "viewer/sandbox.hpp"

#include "run/folder/run_record.hpp"
#include "run/prepare.hpp"
#include "run/run.hpp"
#include "run/run_start.hpp"
#include "simulation/systems.hpp"

namespace scoria::viewer {
namespace {

constexpr double shortest_duration = 1e-3;  // s; as the scenario allows
constexpr double bytes_per_megabyte = 1e6;

std::unique_ptr<Player> player_at_start(Scenario scenario, Setup setup,
                                        const std::shared_ptr<Recorder>& recorder, double longest_tick) {
    Simulation simulation = simulation_at(recorder->start, setup, recorder->backend);
    Branch branch{.scenario = std::move(scenario),
                  .setup = std::move(setup),
                  .first = simulation.time(),
                  .longest_tick = longest_tick};
    if (recorder->start.checkpoint) branch.series = recorder->start.checkpoint->series;
    return std::make_unique<Player>(std::move(branch), std::move(simulation), recorder);
}

std::unique_ptr<Player> player_of(Source source, const std::shared_ptr<Recorder>& recorder) {
    const double tick = source.scenario.settings.get<SolverSettings>().tick;
    if (!source.saved) return player_at_start(source.scenario, source.setup, recorder, tick);
    Simulation simulation(source.setup, recorder->backend, source.saved->state);
    // Running it again would not give the past of an earlier model of lava.
    const bool repeats = source.saved->provenance.contains(lava_model_key);
    Branch branch{.scenario = std::move(source.scenario),
                  .setup = std::move(source.setup),
                  .saved = std::make_shared<const scoria::State>(std::move(source.saved->state)),
                  .series = std::move(source.saved->series),
                  .first = repeats ? recorder->start.branch_time : simulation.time(),
                  .longest_tick = tick};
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
    known_tick_ = world().solver().tick;
}

void Sandbox::measure_flow() {
    player_->measure_flow();
    if (other_player_) other_player_->measure_flow();
}

Scenario Sandbox::read(Node document) const {
    return read_again(scenario(), std::move(document));
}

void Sandbox::adopt(Scenario scenario, bool undoable) {
    Setup setup = branch().setup;
    setup.vents = place_vents(scenario, *setup.terrain);
    setup.commands = place_commands(scenario, setup.terrain->grid);
    check_setup(setup);
    std::optional<Moment> before = undoable ? std::optional(present()) : std::nullopt;
    const bool is_in_the_past = time() < branch().last;
    if (is_in_the_past) known_tick_ = world().solver().tick;
    player_->revise(std::move(scenario), std::move(setup));
    if (!before) return;
    if (is_in_the_past && !has_other_branch()) other_ = before->branch;
    remember(std::move(*before));
}

void Sandbox::record_tick(double tick) {
    add_table(settings_event(fmt::format("solver.tick={}", tick)), false);
    known_tick_ = tick;
    if (tick < branch().longest_tick) short_ticks_.insert(tick);
}

void Sandbox::limit_tick(double longest) {
    if (time() < branch().last) return;
    // One that has changed by itself is the scenario's, by an event or an edit.
    const double now = world().solver().tick;
    if (std::exchange(known_tick_, now) != now && !short_ticks_.contains(now)) player_->set_longest_tick(now);
    const double tick = std::min(longest, branch().longest_tick);
    if (tick != now) record_tick(tick);
}

void Sandbox::restart() {
    start_again(restarted(), false);
}

void Sandbox::start_again(Node document, bool new_terrain) {
    Scenario scenario = read(std::move(document));
    scenario.terrain.stays_dry = scenario.terrain.stays_dry && !new_terrain;
    std::vector<std::string> warnings;
    Setup setup = new_terrain ? prepare_setup(scenario, warnings)
                              : setup_on(scenario, ground_of(branch().setup), warnings);
    setup.skin = true;
    std::unique_ptr<Player> player =
        player_at_start(std::move(scenario), std::move(setup), recorder_, branch().longest_tick);
    remember(present());
    player_ = std::move(player);
    known_tick_ = world().solver().tick;
    if (!new_terrain) return;
    other_.reset();
    other_player_.reset();
    other_is_unsaved_ = false;
}

Scenario Sandbox::as_saved(std::vector<std::string> look) {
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
    unsaved_ = false;
}

void Sandbox::save_scenario(const std::filesystem::path& file, const std::vector<std::string>& look) {
    write_scenario(as_saved(look), file);
    unsaved_ = false;
}

void Sandbox::save_other_scenario(const std::filesystem::path& file) {
    const Branch& other = has_other_branch() ? *other_branch() : branch();
    Node document = other.scenario.document;
    apply_override(document, fmt::format("duration={}", std::max(other.last, shortest_duration)));
    write_scenario(read_again(other.scenario, std::move(document)), file);
    other_is_unsaved_ = false;
}

}  // namespace scoria::viewer
