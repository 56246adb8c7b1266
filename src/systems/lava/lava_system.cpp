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

double outflow_of(Download& reports) {
    const std::vector<float>& figures = reports.values();
    double outflow = 0;
    for (std::size_t i = report_outflow; i < figures.size(); i += report_size) outflow += figures[i];
    return outflow;
}

float buoyancy_in(const World& world, float density) {
    return single(buoyed_share(density, world.sea_level ? sea_water_density : fresh_water_density));
}

}  // namespace

void pace_lava(void* constants, int step_ratio) {
    LavaConstants& own = *static_cast<LavaConstants*>(constants);
    own = scalar::paced(own, step_ratio);
}

LavaSystem::LavaSystem(World& world, const Backend& backend)
    : world_(world),
      supply_(world.vents, *world.terrain),
      control_(world.grid().cell_size, world.solver().step_scale),
      passes_(lava_passes, world, backend),
      one_step_(backend.one_step),
      all_tiles_(backend.all_tiles),
      on_device_(backend.device != nullptr) {
    configure();
}

void LavaSystem::configure() {
    constants_ = make_lava_constants(world_.settings.get<LavaSettings>());
    constants_.cell_size = static_cast<float>(world_.grid().cell_size);
    constants_.courant_limit *= single(world_.solver().step_scale);
    control_.set_scale(world_.solver().step_scale);
    control_.allow_slowing(constants_.cooling > 0);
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

// A GPU would stand idle while the host read a macro step's reports and planned the next. So it is given the
// next one first. Only every second one then teaches the step control, which is the first to show what its
// last lesson did.
void LavaSystem::step(double /*from*/, double to) {
    const MacroStep macro_step = to < planned_.end ? planned_.cut_at(to) : planned_;
    const std::vector<TileIndex> fed = feed(macro_step);
    activate_tiles();
    StepOutcome outcome = start(macro_step);
    outcome.teaches = !may_lag() || !pending_ || !pending_->teaches;
    catch_up();
    if (!may_lag()) return conclude(std::move(outcome));
    for (const TileIndex tile : fed) control_.wake_around(tile);
    world_.unbooked_outflow = [figures = outcome.figures, area = world_.grid().cell_area()] {
        return area * outflow_of(*figures);
    };
    pending_ = std::move(outcome);
}

// Only lava that is slowed is stable with a step that was planned on old reports. Other systems wait for the
// device anyway.
bool LavaSystem::may_lag() const {
    return on_device_ && constants_.cooling > 0 && !world_.lava_tiles.empty() &&
           std::ranges::count_if(
               world_.systems, [](const std::unique_ptr<System>& system) { return system != nullptr; }) == 1;
}

StepOutcome LavaSystem::start(const MacroStep& macro_step) {
    StepOutcome outcome{macro_step, world_.lava_tiles, {}, std::make_shared<Download>(std::vector<float>())};
    if (outcome.tiles.empty()) return outcome;
    constants_.step = static_cast<float>(macro_step.step());
    constants_.macro_step = static_cast<float>(macro_step.end - macro_step.start);
    constants_.has_blocks = world_.bodies.buffer ? 1 : 0;
    constants_.sea_level = single(world_.sea_level.value_or(no_sea));
    constants_.buoyancy = world_.pool.holds(LayerGroup::shore) ? buoyancy_in(world_, constants_.density) : 0;
    constants_.has_roofs = has_roofs_ ? 1 : 0;
    outcome.step_ratios = choose_step_ratios(macro_step.steps);
    outcome.figures = passes_.start(stages_of(macro_step));
    if (world_.pool.holds(LayerGroup::skin)) carry_skin(macro_step.steps);
    steps_ += macro_step.steps;
    return outcome;
}

// In parts, since one can carry it only as far as lava goes in the usual number of steps.
void LavaSystem::carry_skin(int steps) {
    const int parts = (steps - 1) / StepControl::usual_steps + 1;
    LavaConstants constants = constants_;
    constants.macro_step /= static_cast<float>(parts);
    for (int part = 0; part < parts; ++part) {
        passes_.run({LavaPass::skin_x, constants});
        passes_.run({LavaPass::skin_y, constants});
    }
}

void LavaSystem::conclude(StepOutcome outcome) {
    book(outcome);
    const std::vector<TileReport> reports = outcome.reports();
    has_roofs_ = has_roofs_ || std::ranges::any_of(reports, [](const TileReport& report) {
                     return report[report_cavity] > 0;
                 });
    blockages_.follow(world_, constants_, reports);
    if (!outcome.teaches) return;
    control_.learn(outcome.macro_step, outcome.tiles, reports, outcome.step_ratios);
    world_.wet_tiles = control_.wet();
}

void LavaSystem::catch_up() {
    if (std::optional<StepOutcome> outcome = std::exchange(pending_, std::nullopt))
        conclude(std::move(*outcome));
}

void LavaSystem::update_ledger() {
    if (pending_) book(*pending_);
}

// Cooling and the skin take the constants of the first substep, which it leaves in `constants_`.
std::vector<Stage> LavaSystem::stages_of(const MacroStep& macro_step) {
    using enum LavaPass;
    std::vector<Stage> stages;
    stages.reserve(5 * macro_step.steps + 4);
    LavaConstants constants = constants_;
    for (int substep = 0; substep < macro_step.steps; ++substep) {
        const auto add = [&](std::initializer_list<LavaPass> passes) {
            for (const LavaPass pass : passes) stages.emplace_back(pass, constants, substep);
        };
        constants.time = static_cast<float>(macro_step.start + (substep + 1) * macro_step.step());
        constants.steps_done = static_cast<float>(substep);
        constants.steps_left = static_cast<float>(macro_step.steps - 1 - substep);
        if (substep == 0) {
            constants_ = constants;
            add({gate, tilt, survey});
        }
        add({drive, flux, transport});
        if (has_roofs_) add({tube_flux, tube_transport});
    }
    stages.emplace_back(cool, constants_);
    return stages;
}

std::vector<StepRatios> LavaSystem::choose_step_ratios(int steps) {
    std::vector<int> wanted = control_.step_ratios_of(world_.lava_tiles);
    if (one_step_) std::ranges::fill(wanted, 1);
    // Lava that does not cool is never slowed, so it must not run into a tile whose step is far too long.
    if (constants_.cooling == 0) wanted = graded(neighbourhoods_, wanted);
    std::vector<StepRatios> step_ratios = with_cells(neighbourhoods_, wanted);
    passes_.set_step_ratios(step_ratios);
    for (const StepRatios& tile : step_ratios)
        cell_updates_ += std::int64_t{tile_cells} * ((steps + tile.faces - 1) / tile.faces);
    return step_ratios;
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
    neighbourhoods_ = world_.pool.neighbourhoods(wanted);
    passes_.set_tiles(neighbourhoods_);
    for (const TileIndex tile : wanted) {
        if (!std::binary_search(world_.lava_tiles.begin(), world_.lava_tiles.end(), tile))
            world_.pool.write(world_.pool.slot_of(tile), layer_soundness,
                              soundness_of(world_.grid(), tile, world_.seed));
    }
    world_.lava_tiles = std::move(wanted);
}

void LavaSystem::book(StepOutcome& outcome) {
    if (std::exchange(outcome.is_booked, true)) return;
    world_.unbooked_outflow = nullptr;
    const double area = world_.grid().cell_area();
    Ledger& ledger = world_.ledger;
    ledger.left_domain += area * outflow_of(*outcome.figures);
    for (const TileReport& report : outcome.reports()) {
        if (!std::ranges::all_of(report, [](float figure) { return std::isfinite(figure); })) {
            throw Failure("the lava solver lost its numbers after {:g} s; try a smaller solver.step_scale",
                          world_.clock.time);
        }
        ledger.heat_left_domain += area * report[report_outflow_heat];
        ledger.heat_to_air += area * report[report_air_heat];
        ledger.heat_to_ground += area * report[report_ground_heat];
        ledger.heat_to_water += area * report[report_water_heat];
        ledger.heat_frozen_in += area * report[report_frozen_heat];
    }
}

std::vector<Figure> LavaSystem::figures(const Measures& /*measures*/) const {
    return {{"/steps", steps_},
            {"/blockages", blockages_.count()},
            {"/cell_updates", cell_updates_},
            {"/heat_balance_error", heat_balance_error()}};
}

void LavaSystem::save(State& state) const {
    control_.save(state);
    if (pending_) pending_->save(state);
    blockages_.save(world_, state);
    if (has_roofs_) state.memory["lava_has_roofs"] = {1};
    state.memory["lava_work"] = {static_cast<double>(steps_), static_cast<double>(cell_updates_)};
}

void LavaSystem::restore(const State& state, std::span<const Command> /*obeyed*/) {
    configure();
    control_.restore(state);
    pending_ = StepOutcome::saved_in(state);
    world_.unbooked_outflow = nullptr;
    blockages_.restore(world_, state);
    world_.wet_tiles = control_.wet();
    has_roofs_ = state.memory.contains("lava_has_roofs");
    const std::vector<double>& work = state.recall("lava_work", 2, 2);
    steps_ = static_cast<std::int64_t>(work[0]);
    cell_updates_ = static_cast<std::int64_t>(work[1]);
    world_.lava_tiles.clear();  // slots may have changed
}

}  // namespace scoria
