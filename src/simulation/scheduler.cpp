#include "simulation/scheduler.hpp"

#include "compute/device.hpp"
#include "simulation/systems.hpp"
#include "world/assignment.hpp"
#include "world/sculpt.hpp"

namespace scoria {
namespace {

bool changes_rate_at(const Vent& vent, double time) {
    return vent.rate.next_change(std::nextafter(time, -infinity)) == time;
}

}  // namespace

Scheduler::Scheduler(const Setup& setup, Backend backend)
    : backend_(std::move(backend)),
      device_(backend_.device),
      setup_(setup),
      start_times_(start_times(setup)),
      world_(setup, backend_) {
    accept(setup);
    world_.systems.resize(all_systems().size());
    for (const SystemInfo* const system : all_systems()) {
        for (const std::string_view term : system->ledger_terms) world_.ledger.terms.emplace(term, 0);
    }
}

void Scheduler::start_afresh() {
    if (setup_.old_flow) sculpt(world_, *setup_.old_flow);
    between_steps(false);
}

double Scheduler::plan() {
    double end = coupling_ ? std::min(coupling_->end(), tick_end()) : tick_end();
    for (std::size_t i = world_.systems.size(); i-- > 0;) {
        if (world_.systems[i]) end = std::min(end, world_.systems[i]->plan_step(end));
    }
    return obeyed_ < setup_.commands.size() ? std::min(end, setup_.commands[obeyed_].time) : end;
}

void Scheduler::take(double end, bool is_cut) {
    const double start = std::exchange(world_.clock.time, end);
    for (const std::unique_ptr<System>& system : world_.systems) {
        if (system) system->step(start, end);
    }
    ++world_.revision;
    between_steps(is_cut);
}

bool Scheduler::command_is_due() const {
    return obeyed_ < setup_.commands.size() && setup_.commands[obeyed_].time <= world_.clock.time;
}

// It may be passed again at the same time, with more commands or vents.
void Scheduler::between_steps(bool ends_coupling_step) {
    Clock& clock = world_.clock;
    const auto end_tick_if = [&clock](bool over) {
        if (over) clock = {clock.tick + 1, clock.time, clock.time};
    };
    const auto changes_rate = [&clock](const Vent& vent) { return changes_rate_at(vent, clock.time); };

    if (coupling_ && (ends_coupling_step || clock.time >= coupling_->end() || command_is_due() ||
                      std::ranges::any_of(world_.vents, changes_rate)))
        coupling_->finish(world_);
    end_tick_if(clock.time >= tick_end());
    for (std::size_t i = 0; i < start_times_.size(); ++i) {
        if (!world_.systems[i] && start_times_[i] <= clock.time) start(i).start_afresh(setup_);
    }
    for (; command_is_due(); ++obeyed_, ++world_.revision) {
        const Change& change = setup_.commands[obeyed_].change;
        obey(change);
        end_tick_if(change.is<SolverSettings>() && clock.time > clock.tick_start);
    }
    if (coupling_ && !coupling_->is_under_way(clock.time)) coupling_->begin(world_);
}

void Scheduler::obey(const Change& change) {
    if (std::optional<AnySettings> table = change.settings()) world_.settings.set(std::move(*table));
    if (const Mound* const mound = change.as<Mound>()) sculpt(world_, *mound);
    if (const Wall* const wall = change.as<Wall>()) sculpt(world_, *wall);
    if (const Incline* const incline = change.as<Incline>()) sculpt(world_, *incline);
    for (const std::unique_ptr<System>& system : world_.systems) {
        if (system) system->obey(change);
    }
}

void Scheduler::accept(const Setup& setup) {
    check_setup(setup);
    const std::vector<double> times = start_times(setup);
    for (std::size_t i = 0; i < times.size(); ++i) {
        if (times[i] < infinity && all_systems()[i]->needs_device) open_device();
    }
}

void Scheduler::open_device() {
    try {
        if (!device_) device_ = Device::of_this_thread();
    } catch (const NoOpenGl& missing) {
        throw Failure(
            "fountains, blasts, blocks and particles need OpenGL 4.5, but {}; install a graphics driver, or "
            "Mesa's software one (libegl1 and libgl1-mesa-dri). For lava alone, leave out [tephra], "
            "[blocks], [particles], [sph] and each vent's pressure and model",
            missing.what());
    }
}

System& Scheduler::start(std::size_t index) {
    const SystemInfo& info = *all_systems()[index];
    Backend backend = backend_;
    if (info.needs_device) {
        open_device();
        backend.device = device_;
    }
    for (const LayerGroup group : info.layers) world_.pool.hold(group);
    if (info.couples && !coupling_) coupling_.emplace(world_.clock.time);
    System& system = *(world_.systems[index] = info.start(world_, backend));
    system.time_passes(times_);
    return system;
}

void Scheduler::stop(std::size_t index) {
    world_.systems[index].reset();
    for (const LayerGroup group : all_systems()[index]->layers) {
        if (group != LayerGroup::shore || !world_.sea_level) world_.pool.release(group);
    }
}

void Scheduler::revise(const Setup& setup) {
    setup_ = setup;
    start_times_ = start_times(setup);
    world_.vents = setup.vents;
    world_.announce(VentsChanged());
    between_steps(false);
}

System& Scheduler::edit(std::string_view name) {
    const std::span<const SystemInfo* const> systems = all_systems();
    const std::size_t index = std::ranges::find(systems, name, &SystemInfo::name) - systems.begin();
    if (index == systems.size()) throw InputError("there is no system \"{}\"", name);
    if (!world_.systems[index]) {
        if (systems[index]->couples) throw InputError("the setup has not asked for {} by now", name);
        start(index).start_afresh(setup_);
    }
    if (systems[index]->couples) between_steps(true);
    ++world_.revision;
    return *world_.systems[index];
}

void Scheduler::redraw(const Redrawing& redrawing) {
    update_ledger();
    redraw_flow(world_, redrawing);
    ++world_.revision;
}

// Like a command, it falls between two coupling steps.
void Scheduler::assign(LayerAssigned assignment) {
    update_ledger();
    if (coupling_) coupling_->finish(world_);
    assign_layer(world_, std::move(assignment));
    ++world_.revision;
    between_steps(false);
}

void Scheduler::time_passes(PassTimes* times) {
    times_ = times;
    for (const std::unique_ptr<System>& system : world_.systems) {
        if (system) system->time_passes(times);
    }
}

}  // namespace scoria
