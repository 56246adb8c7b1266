#include "simulation/eruption.hpp"

namespace scoria {
namespace {

constexpr double shortest_coupling_step = 1;  // s, unless the tick is shorter
constexpr double coupling_step_growth =
    2;  // from one to the next, since the ground's pace is a coupling step old

}  // namespace

Eruption::Eruption(World& world, LavaSystem& lava, const Backend& backend)
    : world_(world),
      lava_(lava),
      ground_(world, backend),
      coupling_step_start_(world.clock.time),
      coupling_step_end_(coupling_step_start_) {
    world.pool.hold_deposit(backend);
}

void Eruption::add_tephra(Device& device, std::uint64_t seed) {
    if (tephra_) return;
    world_.pool.share_with(device);
    vents_ = std::make_unique<VentSystem>(world_, device, seed);
    tephra_ = std::make_unique<TephraSystem>(world_, device, seed);
}

void Eruption::configure(const TephraSettings& tephra, const GroundSettings& ground) {
    ground_.settings = ground;
    world_.porosity = ground.porosity;
    if (tephra_) tephra_->settings = tephra;
}

void Eruption::begin_coupling_step(double tick_end, double step_scale) {
    const double now = world_.clock.time;
    double longest = ground_.longest_coupling_step();
    if (tephra_) {
        vents_->open();
        lava_.follow_conduits();
        longest =
            std::min({longest, vents_->longest_coupling_step(), tephra_->longest_coupling_step(tick_end)});
    }
    const bool vent_opens = std::ranges::any_of(
        world_.vents, [now](const Vent& vent) { return vent.drive && vent.opening() == now; });
    planned_coupling_step_ =
        vent_opens ? shortest_coupling_step
                   : std::max(std::min(step_scale * longest, coupling_step_growth * last_coupling_step_),
                              shortest_coupling_step);
    const double coupling_steps = std::ceil((tick_end - now) / planned_coupling_step_);
    coupling_step_end_ = coupling_steps > 1 ? now + (tick_end - now) / coupling_steps : tick_end;
}

void Eruption::erupt(double from, double to) {
    if (vents_) vents_->erupt(from, to);
}

void Eruption::end_coupling_step() {
    if (!is_mid_coupling_step()) return;
    const double from = std::exchange(coupling_step_start_, world_.clock.time);
    const double to = world_.clock.time;
    last_coupling_step_ = std::min(planned_coupling_step_, seconds_per_day);

    GroundSystem::Causes causes{{}, lava_.wet_tiles()};
    if (tephra_) {
        causes.disturbed = tephra_->step(from, to);
        causes.recycling = tephra_->settings.recycling;
    }
    lava_.wake(ground_.step(from, to, causes));
    if (vents_) vents_->exchange_heat(from, to);
}

void Eruption::explode(const Blast& blast) {
    const std::vector<TileIndex> dug = tephra_->explode(blast);
    ground_.disturb(dug);
    lava_.wake(dug);  // it may have broken into a tube
}

void Eruption::place(std::span<const Parcel> parcels) {
    tephra_->place(parcels);
}

void Eruption::disturb() {
    ground_.disturb(world_.pool.tiles());
}

void Eruption::save(Snapshot& snapshot) const {
    snapshot.memory["beat"] = {coupling_step_start_, coupling_step_end_,
                               std::min(last_coupling_step_, seconds_per_day),
                               std::min(planned_coupling_step_, seconds_per_day)};
    snapshot.memory["porosity"] = {world_.porosity};
    ground_.save(snapshot);
    if (!tephra_) return;
    vents_->save(snapshot);
    tephra_->save(snapshot);
}

void Eruption::restore(const Snapshot& snapshot) {
    const std::vector<double>& coupling_step = snapshot.recall("beat", 4, 4);
    if (!(coupling_step[0] <= world_.clock.time && world_.clock.time <= coupling_step[1] &&
          coupling_step[2] > 0 && coupling_step[3] > 0))
        throw InputError("the saved state is damaged: its coupling step does not hold its time");
    coupling_step_start_ = coupling_step[0];
    coupling_step_end_ = coupling_step[1];
    last_coupling_step_ = coupling_step[2];
    planned_coupling_step_ = coupling_step[3];
    ground_.restore(snapshot);
    if (!tephra_) return;
    vents_->restore(snapshot);
    tephra_->restore(snapshot);
    lava_.follow_conduits();
}

void Eruption::time_passes(PassTimes* times) {
    ground_.times = times;
    if (!tephra_) return;
    vents_->time_passes(times);
    tephra_->time_passes(times);
}

ShaderSources eruption_shaders() {
    ShaderSources sources = ground_shaders();
    sources.merge(VentSystem::shaders());
    sources.merge(ParcelPasses::shaders());
    return sources;
}

}  // namespace scoria
