#include "systems/lava/lava_system.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/noise.hpp"
#include "core/units.hpp"
#include "systems/lava/lava_laws.hpp"
#include "world/buoyancy.hpp"

namespace scoria {
namespace {

// No crust is uniform, and one that was would fail everywhere at once. Its strength varies by a factor of
// about two either way, over the size of a lobe or a few cells.
TileValues soundness_of(const Grid& grid, TileIndex tile, std::uint64_t seed) {
    const double cells = std::max(scalar::patch_size / grid.cell_size, 1.7);
    TileValues values{};
    for (int i = 0; i < tile_cells; ++i) {
        const CellIndex cell = tile.cell(i);
        values[i] = single(
            std::exp(2 * gradient_noise(~seed, (cell.column + 0.5) / cells, (cell.row + 0.5) / cells)));
    }
    return values;
}

std::vector<TileIndex> places_of(std::span<const WetTile> tiles) {
    std::vector<TileIndex> places(tiles.size());
    std::ranges::transform(tiles, places.begin(), &WetTile::tile);
    return places;
}

float buoyancy_in(const World& world, float density) {
    return single(buoyed_share(density, world.sea_level ? sea_water_density : fresh_water_density));
}

}  // namespace

LavaSystem::LavaSystem(World& world, const Backend& backend)
    : world_(world),
      supply_(world.vents, *world.terrain),
      stepper_(backend.device ? make_device_stepper(world, backend) : make_cpu_stepper(world, backend)),
      all_tiles_(backend.all_tiles),
      on_device_(backend.device != nullptr) {
    configure();
}

void LavaSystem::configure() {
    constants_ = make_lava_constants(world_.settings.get<LavaSettings>());
    constants_.cell_size = static_cast<float>(world_.grid().cell_size);
    constants_.courant_limit *= single(world_.solver().step_scale);
    control_.configure(world_.grid().cell_size, world_.solver().step_scale, constants_.cooling > 0);
    world_.magma = magma_of(world_.settings);
}

void LavaSystem::start_afresh(const Setup& setup) {
    if (setup.old_flow && setup.old_flow->liquid) place(setup.old_flow->thickness);
}

// For lava that is already flowing, the ledger follows its heat, and steps start short again.
void LavaSystem::obey(const Change& change) {
    if (change.is<SolverSettings>()) configure();
    if (!change.is<LavaSettings>()) return;
    catch_up();
    const double before = liquid_heat();
    configure();
    world_.ledger.heat_supplied += liquid_heat() - before;
    control_.restart();
}

void LavaSystem::hear(const Notice& notice) {
    const bool new_vents = std::holds_alternative<VentsChanged>(notice);
    if (new_vents) supply_ = LavaSupply(world_.vents, *world_.terrain);
    if (new_vents || std::holds_alternative<ConduitsChanged>(notice)) supply_.follow(world_.conduits);
    if (const LavaFormed* const formed = std::get_if<LavaFormed>(&notice)) wake(formed->tiles);
    // A blast may have broken into a tube.
    if (const GroundDug* const dug = std::get_if<GroundDug>(&notice)) wake(dug->tiles);
    if (const LayerAssigned* const assigned = std::get_if<LayerAssigned>(&notice)) follow(*assigned);
}

void LavaSystem::wake(std::span<const TileIndex> tiles) {
    catch_up();
    if (!tiles.empty() && control_.awake().empty()) control_.restart();
    for (const TileIndex tile : tiles) control_.wake_around(tile);
}

double LavaSystem::plan_step(double limit) {
    planned_ = control_.plan(world_.clock, world_.solver().tick, supply_, limit);
    return planned_.end;
}

// A GPU would stand idle while the host read a macro step's outcome and planned the next. So it is given the
// next one first, and fits the steps in it to what it has found since.
void LavaSystem::step(double /*from*/, double to) {
    const MacroStep macro_step = to < planned_.end ? planned_.cut_at(to) : planned_;
    if (!may_lag()) catch_up();
    const std::vector<TileIndex> fed = feed(macro_step);
    activate_tiles();
    std::shared_ptr<StartedStep> started = start(macro_step);
    catch_up();
    unlearnt_ = std::move(started);
    if (!may_lag() || world_.lava_tiles.empty()) return catch_up();
    for (const TileIndex tile : fed) control_.wake_around(tile);
    world_.unbooked_outflow = [step = unlearnt_, area = world_.grid().cell_area()] {
        return area * step->outcome().all[report_outflow];
    };
}

// Only lava that is slowed stays stable if its macro step turns out too long. Other systems wait for the
// device anyway.
bool LavaSystem::may_lag() const {
    return on_device_ && constants_.cooling > 0 &&
           std::ranges::count_if(
               world_.systems, [](const std::unique_ptr<System>& system) { return system != nullptr; }) == 1;
}

std::shared_ptr<StartedStep> LavaSystem::start(const MacroStep& macro_step) {
    const double duration = macro_step.end - macro_step.start;
    if (world_.lava_tiles.empty()) {
        const step_limits::Taken nothing{duration, macro_step.steps, 0, 0, {}};
        return std::make_shared<StartedStep>(
            world_.lava_tiles, StepOutcome{next_pace(control_.rules(), control_.pace(), nothing)});
    }
    constants_.step = static_cast<float>(macro_step.step());
    constants_.macro_step = static_cast<float>(duration);
    constants_.has_blocks = world_.bodies.buffer ? 1 : 0;
    constants_.sea_level = single(world_.sea_level.value_or(no_sea));
    constants_.buoyancy = world_.pool.holds(LayerGroup::shore) ? buoyancy_in(world_, constants_.density) : 0;
    constants_.has_roofs = has_roofs_ ? 1 : 0;
    return stepper_->start({macro_step, constants_, control_, unlearnt_});
}

void LavaSystem::catch_up() {
    const std::shared_ptr<StartedStep> step = std::exchange(unlearnt_, nullptr);
    if (!step) return;
    book(*step);
    const StepOutcome& outcome = step->outcome();
    has_roofs_ = has_roofs_ || outcome.all[report_cavity] > 0;
    blockages_.follow(world_, constants_, outcome.all[report_blockages]);
    control_.learn(outcome, world_.clock.time);
    world_.wet_tiles = places_of(control_.wet());
}

void LavaSystem::update_ledger() {
    if (unlearnt_) book(*unlearnt_);
}

std::vector<TileIndex> LavaSystem::feed(const MacroStep& macro_step) {
    const LavaSupply::Delivery delivery =
        supply_.delivery(macro_step.start, macro_step.end, macro_step.steps, constants_);
    std::vector<TileIndex> fed;
    for (const auto& [tile, depth] : delivery.depth) {
        fed.push_back(tile);
        const int slot = world_.pool.acquire(tile);
        const auto or_zeros = [at = tile](const std::map<TileIndex, TileValues>& tiles) {
            return tiles.contains(at) ? tiles.at(at) : TileValues{};
        };
        world_.pool.write(slot, layer_supply, depth);
        world_.pool.write(slot, layer_supply_excess_temperature, or_zeros(delivery.excess_temperature));
        world_.pool.write(slot, layer_supply_crystals, or_zeros(delivery.crystals));
        control_.wake_around(tile);
    }
    world_.ledger.erupted += delivery.volume;
    world_.ledger.heat_supplied += delivery.heat;
    return fed;
}

void LavaSystem::activate_tiles() {
    std::vector<TileIndex> wanted = all_tiles_ ? world_.pool.all_tiles() : control_.awake();
    std::erase_if(wanted, [this](TileIndex tile) { return !world_.pool.covers(tile); });
    if (wanted == world_.lava_tiles) return;
    stepper_->set_tiles(world_.pool.neighbourhoods(wanted));
    for (const TileIndex tile : wanted) {
        if (!std::binary_search(world_.lava_tiles.begin(), world_.lava_tiles.end(), tile))
            world_.pool.write(world_.pool.slot_of(tile), layer_soundness,
                              soundness_of(world_.grid(), tile, world_.seed));
    }
    world_.lava_tiles = std::move(wanted);
}

void LavaSystem::book(StartedStep& step) {
    if (std::exchange(step.is_booked, true)) return;
    world_.unbooked_outflow = nullptr;
    const StepOutcome& outcome = step.outcome();
    const step_limits::Totals& all = outcome.all;
    if (!std::ranges::all_of(all, [](double figure) { return std::isfinite(figure); })) {
        throw Failure("the lava solver lost its numbers after {:g} s; try a smaller solver.step_scale",
                      world_.clock.time);
    }
    const double area = world_.grid().cell_area();
    Ledger& ledger = world_.ledger;
    ledger.left_domain += area * all[report_outflow];
    ledger.heat_left_domain += area * all[report_outflow_heat];
    ledger.heat_to_air += area * all[report_air_heat];
    ledger.heat_to_ground += area * all[report_ground_heat];
    ledger.heat_to_water += area * all[report_water_heat];
    ledger.heat_frozen_in += area * all[report_frozen_heat];
    steps_ += outcome.steps;
    cell_updates_ += tile_cells * outcome.tile_steps;
}

std::vector<Figure> LavaSystem::figures(const Measures& /*measures*/) const {
    return {{"/steps", steps_},
            {"/blockages", blockages_.count()},
            {"/cell_updates", cell_updates_},
            {"/heat_balance_error", heat_balance_error()}};
}

void LavaSystem::save(State& state) const {
    control_.save(state);
    if (unlearnt_) unlearnt_->save(state);
    blockages_.save(world_, state);
    if (has_roofs_) state.memory["lava_has_roofs"] = {1};
    state.memory["lava_work"] = {static_cast<double>(steps_), static_cast<double>(cell_updates_)};
}

void LavaSystem::restore(const State& state, std::span<const Command> /*obeyed*/) {
    configure();
    control_.restore(state);
    unlearnt_ = StartedStep::saved_in(state);
    world_.unbooked_outflow = nullptr;
    blockages_.restore(world_, state);
    world_.wet_tiles = places_of(control_.wet());
    has_roofs_ = state.memory.contains("lava_has_roofs");
    const std::vector<double>& work = state.recall("lava_work", 2, 2);
    steps_ = static_cast<std::int64_t>(work[0]);
    cell_updates_ = static_cast<std::int64_t>(work[1]);
    world_.lava_tiles.clear();  // slots may have changed
}

}  // namespace scoria
