#include "simulation/simulation.hpp"

namespace scoria {
namespace {

template <class Settings>
void adopt(const Command& command, Settings& settings) {
    if (const Settings* const given = std::get_if<Settings>(&command.change)) settings = *given;
}

bool changes_rate_at(const Vent& vent, double time) {
    return vent.rate.next_change(std::nextafter(time, -infinity)) == time;
}

}  // namespace

Simulation::Simulation(const Setup& setup, Backend backend)
    : backend_(std::move(backend)),
      device_(backend_.device),
      setup_(setup),
      world_(setup.terrain, setup.vents, backend_, setup.skin),
      lava_(world_, setup.lava, setup.solver.step_scale, backend_, setup.seed) {
    if (setup.sea_level) world_.set_sea(*setup.sea_level, backend_);
    accept(setup);
    reset_settings();
    if (setup.old_flow) sculpt(world_, *setup.old_flow);
    if (setup.old_flow && setup.old_flow->liquid) lava_.place(setup.old_flow->thickness);
    pass_boundary(false);
}

void Simulation::accept(const Setup& setup) {
    setup.check_commands();
    if (std::min(setup.tephra_from(), setup.blocks_from()) < infinity ||
        std::ranges::any_of(setup.vents, [](const Vent& vent) { return vent.model != LavaModel::grid; }))
        open_device();
}

void Simulation::open_device() {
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

MacroStep Simulation::plan() const {
    double horizon = eruption_ ? eruption_->coupling_step_end() : infinity;
    if (water_)
        horizon = std::min(
            horizon, water_->horizon(std::min(horizon, world_.clock.tick_start + solver_settings_.tick)));
    horizon = std::min(
        horizon, particle_lava_.horizon(std::min(horizon, world_.clock.tick_start + solver_settings_.tick),
                                        solver_settings_.step_scale));
    const MacroStep macro_step = lava_.plan(solver_settings_.tick, horizon);
    const bool interrupted =
        obeyed_ < setup_.commands.size() && setup_.commands[obeyed_].time < macro_step.end;
    return interrupted ? macro_step.cut_at(setup_.commands[obeyed_].time) : macro_step;
}

bool Simulation::advance(double limit) {
    const MacroStep macro_step = plan();
    if (macro_step.end > limit) return false;
    take(macro_step, false);
    return true;
}

void Simulation::run_until(double time) {
    while (advance(time)) {
    }
    if (world_.clock.time < time) take(plan().cut_at(time), true);
}

void Simulation::take(const MacroStep& macro_step, bool ends_coupling_step) {
    lava_.run(macro_step);
    particle_lava_.run(macro_step.start, macro_step.end, solver_settings_.step_scale);
    if (water_) water_->run(macro_step.start, macro_step.end);
    if (blocks_)
        blocks_->step(macro_step.end - macro_step.start, solver_settings_.tick, lava_.active_tiles());
    if (eruption_) eruption_->erupt(macro_step.start, macro_step.end);
    ++revision_;
    pass_boundary(ends_coupling_step);
}

// All that happens between two macro steps. It may be passed again at the same time, with more commands or
// vents.
void Simulation::pass_boundary(bool ends_coupling_step) {
    Clock& clock = world_.clock;
    const auto command_is_due = [&] {
        return obeyed_ < setup_.commands.size() && setup_.commands[obeyed_].time <= clock.time;
    };
    const auto end_tick_if = [&clock](bool over) {
        if (over) clock = {clock.tick + 1, clock.time, clock.time};
    };

    if (eruption_ && (ends_coupling_step || clock.time >= eruption_->coupling_step_end() ||
                      command_is_due() || std::ranges::any_of(world_.vents, [&](const Vent& vent) {
                          return changes_rate_at(vent, clock.time);
                      })))
        eruption_->end_coupling_step();
    end_tick_if(clock.time >= clock.tick_start + solver_settings_.tick);
    start_systems(setup_.ground_from() <= clock.time, setup_.tephra_from() <= clock.time);
    if (!blocks_ && setup_.blocks_from() <= clock.time) {
        start_blocks();
        blocks_->scatter({block_settings_.rocks, block_settings_.trees});
    }
    if (!water_ && setup_.water_from() <= clock.time) start_water();
    for (const Vent& vent : world_.vents) start_model(vent.model);
    for (; command_is_due(); ++obeyed_, ++revision_) {
        const Command& command = setup_.commands[obeyed_];
        obey(command);
        end_tick_if(std::holds_alternative<SolverSettings>(command.change) && clock.time > clock.tick_start);
    }
    if (eruption_ && !eruption_->is_mid_coupling_step())
        eruption_->begin_coupling_step(clock.tick_start + solver_settings_.tick, solver_settings_.step_scale);
}

void Simulation::start_systems(bool ground, bool tephra) {
    const bool had_tephra = eruption_ && eruption_->has_tephra();
    if (!ground || (eruption_ && (had_tephra || !tephra))) return;
    if (!eruption_) eruption_ = std::make_unique<Eruption>(world_, lava_, backend_);
    if (tephra) {
        open_device();
        eruption_->add_tephra(*device_, setup_.seed);
    }
    configure();
}

void Simulation::start_blocks() {
    open_device();
    blocks_ = std::make_unique<BlockSystem>(world_, *device_, setup_.seed);
    configure();
}

void Simulation::start_water() {
    water_ = std::make_unique<WaterSystem>(world_, backend_, setup_.seed);
    configure_water();
}

void Simulation::start_model(LavaModel model) {
    if (model == LavaModel::grid) return;
    open_device();
    particle_lava_.start(model, *device_, setup_.seed);
}

void Simulation::configure_water() {
    if (water_) water_->configure(water_settings_, springs_, solver_settings_.step_scale);
}

void Simulation::obey(const Command& command) {
    const auto reshape = [&]<class Shape>(const Shape* shape) {
        if (shape == nullptr) return;
        sculpt(world_, *shape);
        if (eruption_) eruption_->disturb();
    };
    reshape(std::get_if<Mound>(&command.change));
    reshape(std::get_if<Wall>(&command.change));
    reshape(std::get_if<Incline>(&command.change));
    if (const Blast* const blast = std::get_if<Blast>(&command.change)) eruption_->explode(*blast);
    if (const Scatter* const scatter = std::get_if<Scatter>(&command.change)) blocks_->scatter(*scatter);
    if (const LavaSettings* const lava = std::get_if<LavaSettings>(&command.change)) lava_.change(*lava);
    if (std::holds_alternative<GroundSettings>(command.change)) eruption_->disturb();
    if (const Stroke* const stroke = std::get_if<Stroke>(&command.change)) water_->draw(*stroke);
    adopt_settings(command);
    configure();
    const bool of_water = std::holds_alternative<WaterSettings>(command.change) ||
                          std::holds_alternative<Spring>(command.change);
    if (of_water || std::holds_alternative<SolverSettings>(command.change)) configure_water();
    if (of_water) water_->disturb();
}

void Simulation::adopt_settings(const Command& command) {
    adopt(command, lava_settings_);
    adopt(command, solver_settings_);
    adopt(command, tephra_settings_);
    adopt(command, ground_settings_);
    adopt(command, block_settings_);
    adopt(command, world_.wind);
    adopt(command, water_settings_);
    adopt(command, particle_lava_.fast_settings);
    adopt(command, particle_lava_.sph_settings);
    if (const Spring* const spring = std::get_if<Spring>(&command.change)) springs_[spring->number] = *spring;
}

void Simulation::reset_settings() {
    lava_settings_ = setup_.lava;
    solver_settings_ = setup_.solver;
    tephra_settings_ = setup_.tephra.value_or(TephraSettings());
    ground_settings_ = setup_.ground.value_or(GroundSettings());
    // Bodies that are only placed do not make a'a shed.
    block_settings_ = setup_.blocks.value_or(BlockSettings{.shedding = 0});
    world_.wind = setup_.wind;
    water_settings_ = setup_.water.value_or(WaterSettings());
    particle_lava_.fast_settings = setup_.particles;
    particle_lava_.sph_settings = setup_.sph;
    springs_.clear();
    configure();
}

void Simulation::configure() {
    lava_.configure(lava_settings_, solver_settings_.step_scale);
    world_.magma = magma_of(lava_settings_);
    if (eruption_) eruption_->configure(tephra_settings_, ground_settings_);
    if (blocks_) blocks_->settings = block_settings_;
    particle_lava_.configure();
}

void Simulation::revise(const Setup& setup) {
    accept(setup);
    lava_.replace_vents(setup.vents);
    lava_.follow_conduits();
    setup_ = setup;
    pass_boundary(false);
}

void Simulation::place_lava(const Raster& thickness) {
    lava_.place(thickness);
    ++revision_;
}

void Simulation::place_parcels(std::span<const Parcel> parcels) {
    if (!eruption_ || !eruption_->has_tephra()) throw InputError("parcels need a setup with tephra");
    pass_boundary(true);
    eruption_->place(parcels);
    ++revision_;
}

void Simulation::place_bodies(std::span<const Body> bodies) {
    if (!blocks_) throw InputError("bodies need a setup with blocks");
    blocks_->place(bodies);
    ++revision_;
}

void Simulation::place_water(const Raster& depth) {
    if (!water_) throw InputError("water needs a setup with water");
    water_->place(depth);
    ++revision_;
}

void Simulation::place_particles(std::span<const LavaParticle> particles) {
    start_model(LavaModel::particles);
    particle_lava_.place(particles);
    ++revision_;
}

void Simulation::place_particles(std::span<const SphParticle> particles) {
    start_model(LavaModel::sph);
    particle_lava_.place(particles);
    ++revision_;
}

void Simulation::time_passes(PassTimes* times) {
    particle_lava_.time_passes(times);
    if (water_) water_->times = times;
    if (blocks_) blocks_->time_passes(times);
    lava_.times = times;
    if (eruption_) eruption_->time_passes(times);
}

}  // namespace scoria
