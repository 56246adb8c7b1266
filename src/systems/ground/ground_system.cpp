#include "systems/ground/ground_system.hpp"

namespace scoria {
namespace {

constexpr double welding_below_freezing = 90;  // K
constexpr double melting_above_freezing = 45;  // K
constexpr double creep_below_welding = 100;    // K; colder spatter is taken as rigid
constexpr double longest_creep_step = 60;      // s

constexpr double settled = 0.002;       // cells moved in a round, which is a slope 0.01 over repose
constexpr double avalanche_speed = 20;  // m/s at which a disturbance spreads, one cell in each round
constexpr double most_rounds = 4096;    // in a coupling step
constexpr int rounds_to_a_tally = 16;

constexpr double largest_change = 0.04;  // cells in a coupling step

void append(std::vector<TileIndex>& tiles, std::span<const TileIndex> more) {
    tiles.insert(tiles.end(), more.begin(), more.end());
}

}  // namespace

GroundSystem::GroundSystem(World& world, const Backend& backend)
    : world_(world), passes_(ground_passes, world, backend), throats_(world) {
    world.porosity = world.settings.get<GroundSettings>().porosity;
}

void GroundSystem::configure(double from, double to) {
    const GroundSettings& settings = world_.settings.get<GroundSettings>();
    const Magma& magma = world_.magma;
    GroundConstants& k = constants_ = {};
    k.step = single(to - from);
    k.time = single(to);
    k.cell_size = single(world_.grid().cell_size);
    k.footprint = footprint_thickness;

    k.repose_slope = single(std::tan(settings.repose_angle));
    k.spatter_slope = single(std::tan(std::max(settings.spatter_angle, settings.repose_angle)));
    k.cohesion = single(settings.cohesion);
    k.packing = single(1 - world_.porosity);
    k.welding = single(settings.welding_temperature.value_or(magma.freezing - welding_below_freezing) -
                       magma.ambient);
    k.melting = single(settings.melting_temperature.value_or(magma.freezing + melting_above_freezing) -
                       magma.ambient);
    k.creep_viscosity = single(settings.creep_viscosity);
    k.scoria_strength = single(settings.scoria_strength);
    k.spatter_strength = single(settings.spatter_strength);
    k.bed_load = single(settings.bed_load);
    k.rock_toughness = single(settings.rock_toughness);
    k.melts_bed = settings.thermal_erosion && magma.cooling ? 1 : 0;

    k.gravity = single(gravity);
    k.density = single(magma.density);
    k.heat_capacity = single(magma.heat_capacity);
    k.latent_heat = single(magma.latent_heat);
    k.diffusivity = single(magma.diffusivity);
    k.freezing = single(magma.freezing);
    k.ambient = single(magma.ambient);
    k.crystals = single(magma.crystals);
    k.cooling = magma.cooling ? 1 : 0;
}

// With the tiles around them, into which tephra may move.
void GroundSystem::cover(std::vector<TileIndex> tiles, bool acquire_neighbours) {
    tidy(tiles);
    covered_.clear();
    for (const TileIndex tile : tiles) {
        for (int i = 0; i < 9; ++i) {
            const TileIndex near{tile.row + i / 3 - 1, tile.column + i % 3 - 1};
            if (acquire_neighbours ? world_.pool.covers(near)
                                   : world_.pool.slot_of(near) != TilePool::wall_slot)
                covered_.push_back(near);
        }
    }
    tidy(covered_);
    passes_.set_tiles(world_.pool.neighbourhoods(covered_));
}

void GroundSystem::end_coupling_step(double from, double to) {
    configure(from, to);
    const ClastsLanded landed = std::exchange(landed_, {});
    std::vector<TileIndex> tiles = throats_.open(from, to, landed.recycling);
    append(tiles, world_.wet_tiles);
    append(tiles, landed.tiles);
    append(tiles, restless_);
    append(tiles, warm_);
    cover(std::move(tiles), false);
    pace_ = 0;
    if (covered_.empty()) return;

    if (hottest_ > constants_.welding - creep_below_welding) creep();
    if (!world_.wet_tiles.empty()) {
        constants_.dragged = 1;
        run(GroundPass::drag);
        run(GroundPass::heap);
    }
    std::vector<TileIndex> melted = settle();
    avalanche();
    throats_.shut();
    world_.announce(LavaFormed{std::move(melted)});
}

void GroundSystem::creep() {
    const float coupling_step = constants_.step;
    const int steps = static_cast<int>(std::min(std::ceil(coupling_step / longest_creep_step), 10.0));
    constants_.step = coupling_step / static_cast<float>(steps);
    constants_.moves_welded = 1;
    for (int i = 0; i < steps; ++i) {
        run(GroundPass::creep);
        run(GroundPass::heap);
    }
    constants_.moves_welded = 0;
    constants_.step = coupling_step;
}

std::vector<TileIndex> GroundSystem::settle() {
    const std::span<const GroundFigures> reports = run(GroundPass::settle);
    std::vector<TileIndex> melted;
    warm_.clear();
    hottest_ = 0;
    for (std::size_t i = 0; i < reports.size(); ++i) {
        book(covered_[i], reports[i]);
        if (reports[i][ground_melted] > 0) melted.push_back(covered_[i]);
        if (reports[i][ground_heat] > 0) warm_.push_back(covered_[i]);
        hottest_ = std::max<double>(hottest_, reports[i][ground_heat]);
        pace_ = std::max<double>(pace_, reports[i][ground_moved] / constants_.step);
    }
    return melted;
}

void GroundSystem::slide(int rounds) {
    for (int i = 0; i < rounds; ++i) {
        run(GroundPass::slide);
        run(GroundPass::heap);
    }
    const std::span<const GroundFigures> reports = run(GroundPass::tally);
    restless_.clear();
    for (std::size_t i = 0; i < reports.size(); ++i) {
        book(covered_[i], reports[i]);
        if (reports[i][ground_moved] > settled * world_.grid().cell_size) restless_.push_back(covered_[i]);
    }
}

// One round over every tile finds those that are restless, and the next rounds are spent on those alone. That
// may steepen the ground at their edge, so every tile is looked at again.
void GroundSystem::avalanche() {
    std::vector<TileIndex> all = covered_;
    int left = static_cast<int>(
        std::min(std::ceil(avalanche_speed * constants_.step / world_.grid().cell_size), most_rounds));
    for (slide(1); !restless_.empty() && --left > 0; slide(1)) {
        while (!restless_.empty() && left > 0) {
            cover(restless_, true);
            append(all, restless_);
            slide(std::min(left, rounds_to_a_tally));
            left -= rounds_to_a_tally;
        }
        tidy(all);
        cover(all, false);
    }
}

void GroundSystem::book(TileIndex tile, const GroundFigures& figures) {
    if (!std::ranges::all_of(figures, [](float figure) { return std::isfinite(figure); }))
        throw Failure("the ground lost its numbers after {:g} s", world_.clock.time);
    const double area = world_.grid().cell_area();
    world_.ledger.tephra_left_domain += area * figures[ground_spilled];
    world_.ledger.heat_supplied += area * figures[ground_lava_heat];
    if (figures[ground_recycled] > 0) throats_.give_back(tile, area * figures[ground_recycled]);
}

void GroundSystem::disturb(std::span<const TileIndex> tiles) {
    append(restless_, tiles);
    tidy(restless_);
}

void GroundSystem::obey(const Change& change) {
    if (change.is<Mound, Wall, Incline, GroundSettings>()) disturb(world_.pool.tiles());
}

void GroundSystem::hear(const Notice& notice) {
    if (const ClastsLanded* const landed = std::get_if<ClastsLanded>(&notice)) landed_ = *landed;
    if (const GroundDug* const dug = std::get_if<GroundDug>(&notice)) disturb(dug->tiles);
    if (const LayerAssigned* const assigned = std::get_if<LayerAssigned>(&notice))
        disturb(assigned->indices());
}

double GroundSystem::plan_coupling_step(double /*tick_end*/) {
    return pace_ > 0 ? largest_change * world_.grid().cell_size / pace_ : infinity;
}

void GroundSystem::save(State& state) const {
    state.keep_tiles("ground_restless_tiles", restless_);
    state.keep_tiles("ground_warm_tiles", warm_);
    state.memory["ground_heat_and_pace"] = {hottest_, pace_};
    state.memory["porosity"] = {world_.porosity};
}

void GroundSystem::restore(const State& state, std::span<const Command> /*obeyed*/) {
    restless_ = state.recall_tiles("ground_restless_tiles");
    warm_ = state.recall_tiles("ground_warm_tiles");
    const std::vector<double>& figures = state.recall("ground_heat_and_pace", 2, 2);
    hottest_ = figures[0];
    pace_ = figures[1];
}

}  // namespace scoria
