#include "simulation/simulation.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "simulation/fields.hpp"
#include "simulation/measures.hpp"
#include "simulation/scheduler.hpp"
#include "world/assignment.hpp"

namespace scoria {

Simulation::Simulation(const Setup& setup, const Backend& backend)
    : scheduler_(std::make_unique<Scheduler>(setup, backend)) {
    scheduler_->start_afresh();
}

Simulation::Simulation(const Setup& setup, const Backend& backend, const State& state)
    : scheduler_(std::make_unique<Scheduler>(setup, backend)) {
    restore(state);
}

Simulation::Simulation(const Simulation& other)
    : scheduler_(std::make_unique<Scheduler>(other.setup(), other.backend())),
      before_cut_(other.before_cut_),
      uncut_end_(other.uncut_end_) {
    scheduler_->restore(other.scheduler_->save());
}

Simulation::Simulation(Simulation&& other) noexcept = default;
Simulation::~Simulation() = default;

Simulation& Simulation::operator=(Simulation other) noexcept {
    scheduler_.swap(other.scheduler_);
    before_cut_.swap(other.before_cut_);
    uncut_end_ = other.uncut_end_;
    return *this;
}

void Simulation::undo_cut() {
    if (before_cut_) scheduler_->restore(*std::exchange(before_cut_, nullptr));
}

bool Simulation::advance(double limit) {
    if (before_cut_ && uncut_end_ > limit) return false;
    undo_cut();
    const double end = scheduler_->plan();
    if (end > limit) return false;
    scheduler_->take(end, false);
    return true;
}

void Simulation::run_until(double time) {
    while (advance(time)) {
    }
    if (this->time() >= time) return scheduler_->update_ledger();
    if (before_cut_) scheduler_->restore(*before_cut_);
    if (!before_cut_) before_cut_ = std::make_shared<const State>(scheduler_->save());
    uncut_end_ = scheduler_->plan();
    scheduler_->take(time, true);
    scheduler_->update_ledger();
}

void Simulation::revise(const Setup& setup) {
    scheduler_->accept(setup);
    const double now = time();
    undo_cut();
    scheduler_->revise(setup);
    run_until(now);
}

void Simulation::redraw(const Redrawing& redrawing) {
    scheduler_->redraw(redrawing);
    before_cut_.reset();
}

void Simulation::assign(std::string_view name, const Raster& values) {
    const Grid& grid = world().grid();
    if (values.grid.columns != grid.columns || values.values.size() != grid.size())
        throw InputError("{} needs {} rows and {} columns, not {} and {}", name, grid.rows, grid.columns,
                         values.grid.rows, values.grid.columns);
    const Raster present = field(world(), name);
    if (name == "terrain") {
        Raster bedrock = field(world(), "bedrock");
        for (std::size_t i = 0; i < grid.size(); ++i)
            bedrock.values[i] += values.values[i] - present.values[i];
        return assign("bedrock", bedrock);
    }
    if (const std::vector<std::string> layers = assignable_layers(); std::ranges::count(layers, name) == 0)
        throw InputError("{} follows from other fields, so it cannot be assigned; these can: terrain, {}",
                         name, joined(layers));
    LayerAssigned assignment = assignment_of(world(), name, values);
    if (assignment.tiles.empty()) return;
    scheduler_->assign(std::move(assignment));
    before_cut_.reset();
}

State Simulation::state() const {
    State state = scheduler_->save();
    state.before_cut = before_cut_;
    return state;
}

void Simulation::restore(const State& state) {
    if (state.before_cut) {
        scheduler_->restore(*state.before_cut);
        uncut_end_ = scheduler_->plan();
    }
    scheduler_->restore(state);
    before_cut_ = state.before_cut;
}

double Simulation::time() const {
    return clock().time;
}

const Clock& Simulation::clock() const {
    return scheduler_->world().clock;
}

std::function<Measures()> Simulation::start_measuring() const {
    return scoria::start_measuring(scheduler_->world());
}

const World& Simulation::world() const {
    scheduler_->update_ledger();
    return scheduler_->world();
}

const Setup& Simulation::setup() const {
    return scheduler_->setup();
}

const Backend& Simulation::backend() const {
    return scheduler_->backend();
}

const Settings& Simulation::settings() const {
    return scheduler_->world().settings;
}

bool Simulation::is_quiet() const {
    return std::ranges::none_of(scheduler_->world().systems, [](const std::unique_ptr<System>& system) {
        return system && system->is_moving();
    });
}

void Simulation::time_passes(PassTimes* times) {
    scheduler_->time_passes(times);
}

System& Simulation::edit(std::string_view system) {
    System& found = scheduler_->edit(system);
    before_cut_.reset();
    return found;
}

}  // namespace scoria
