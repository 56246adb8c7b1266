#include "simulation/particle_lava.hpp"

#include "world/particles/columns.hpp"

namespace scoria {
namespace {

template <class Particle>
void add_to_pool(World& world, ParticlePool<Particle>& pool, std::span<const Particle> particles) {
    for (Particle particle : particles) {
        if (pool.live.empty()) pool.origin = pool_origin_near(world, {particle.place.x, particle.place.y});
        particle.place = glm::dvec3(particle.place) - pool.origin;
        particle.identity = pool.next_identity();
        pool.live.push_back(particle);
        ++pool.emitted;
        world.ledger.placed += pool.volume();
    }
    note_arrivals(world);
}

}  // namespace

void ParticleLava::start(LavaModel model, Device& device, std::uint64_t seed) {
    if (model == LavaModel::particles && !fast_)
        fast_ = std::make_unique<ParticleSystem>(world_, device, fast_settings, seed);
    if (model == LavaModel::sph && !sph_) sph_ = std::make_unique<SphSystem>(world_, device, sph_settings);
}

void ParticleLava::configure() {
    if (fast_) fast_->settings = fast_settings;
    if (sph_) sph_->settings = sph_settings;
}

double ParticleLava::horizon(double tick_end, double step_scale) const {
    double soonest = infinity;
    if (fast_) soonest = fast_->horizon(tick_end, step_scale);
    if (sph_) soonest = std::min(soonest, sph_->horizon(tick_end, step_scale));
    return soonest;
}

void ParticleLava::run(double from, double to, double step_scale) {
    if (fast_) fast_->run(from, to, step_scale);
    if (sph_) sph_->run(from, to, step_scale);
    note_arrivals(world_);
}

void ParticleLava::place(std::span<const LavaParticle> particles) {
    add_to_pool(world_, world_.particles, particles);
}

void ParticleLava::place(std::span<const SphParticle> particles) {
    add_to_pool(world_, world_.sph, particles);
    for (SphParticle& particle : std::span(world_.sph.live).last(particles.size()))
        particle.island = particle.identity;
}

void ParticleLava::save(Snapshot& snapshot) const {
    if (fast_) fast_->save(snapshot);
    if (sph_) sph_->save(snapshot);
}

void ParticleLava::clear() {
    fast_.reset();
    sph_.reset();
    world_.particles = {};
    world_.sph = {};
}

bool ParticleLava::is_in(const Snapshot& snapshot, LavaModel model) {
    return snapshot.memory.contains(std::string(lava_model_names.at(static_cast<std::size_t>(model))) +
                                    "_books");
}

void ParticleLava::restore(const Snapshot& snapshot) {
    if (fast_ && is_in(snapshot, LavaModel::particles)) fast_->restore(snapshot);
    if (sph_ && is_in(snapshot, LavaModel::sph)) sph_->restore(snapshot);
}

void ParticleLava::time_passes(PassTimes* times) {
    if (fast_) fast_->time_passes(times);
    if (sph_) sph_->time_passes(times);
}

}  // namespace scoria
