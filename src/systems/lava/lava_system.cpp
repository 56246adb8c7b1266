#include "systems/lava/lava_system.hpp"

#include <algorithm>

#include "compute/device.hpp"
#include "core/constants.hpp"
#include "core/error.hpp"
#include "core/noise.hpp"
#include "world/buoyancy.hpp"

namespace scoria {
namespace {

// No crust is uniform, and one that was would fail everywhere at once. Its strength varies by a factor of
// about two either way, over the size of a lobe or a few cells.
TileValues soundness_of(const Grid& grid, TileIndex tile, std::uint64_t seed) {
    const double cells = std::max(12 / grid.cell_size, 1.7);
    TileValues values{};
    for (int i = 0; i < tile_cells; ++i) {
        const CellIndex cell = tile.cell(i);
        values[i] = single(
            std::exp(2 * gradient_noise(~seed, (cell.column + 0.5) / cells, (cell.row + 0.5) / cells)));
    }
    return values;
}

float buoyancy_in(const World& world, float density) {
    return single(buoyed_share(density, world.sea_level ? sea_water_density : fresh_water_density));
}

}  // namespace

LavaSystem::LavaSystem(World& world, const LavaSettings& settings, double step_scale, const Backend& backend,
                       std::uint64_t seed)
    : world_(world),
      seed_(seed),
      supply_(world.vents, *world.terrain),
      control_(world.grid().cell_size, step_scale),
      passes_(backend.device ? make_gl_lava_passes(world.pool, backend)
                             : make_simd_lava_passes(world.pool, backend)),
      finish_(backend.device ? Device::finish : nullptr),
      one_step_(backend.one_step),
      all_tiles_(backend.all_tiles) {
    configure(settings, step_scale);
}

void LavaSystem::configure(const LavaSettings& settings, double step_scale) {
    constants_ = make_lava_constants(settings);
    constants_.cell_size = static_cast<float>(world_.grid().cell_size);
    control_.set_scale(step_scale);
}

void LavaSystem::change(const LavaSettings& settings) {
    const double before = liquid_heat();
    configure(settings, control_.scale());
    world_.ledger.heat_supplied += liquid_heat() - before;
    control_.restart();
}

void LavaSystem::replace_vents(const std::vector<Vent>& vents) {
    supply_ = LavaSupply(vents, *world_.terrain);
    world_.vents = vents;
}

void LavaSystem::wake(std::span<const TileIndex> tiles) {
    if (!tiles.empty() && control_.awake().empty()) control_.restart();
    for (const TileIndex tile : tiles) control_.wake_around(tile);
}

void LavaSystem::run_pass(LavaPass pass) {
    const PassTimer timer(times, lava_shader_names.at(static_cast<std::size_t>(pass)), finish_);
    passes_->run(pass);
}

void LavaSystem::run(const MacroStep& macro_step) {
    feed(macro_step);
    activate_tiles();
    std::span<const TileReport> reports;
    std::vector<StepRatios> step_ratios;
    if (!active_.empty()) {
        constants_.step = static_cast<float>(macro_step.step());
        constants_.macro_step = static_cast<float>(macro_step.end - macro_step.start);
        constants_.has_blocks = world_.bodies.buffer ? 1 : 0;
        constants_.sea_level = single(world_.sea_level.value_or(no_sea));
        constants_.buoyancy =
            world_.pool.holds(LayerGroup::shore) ? buoyancy_in(world_, constants_.density) : 0;
        constants_.has_roofs = has_roofs_ ? 1 : 0;
        step_ratios = choose_step_ratios(macro_step.steps);
        reports = flow_and_cool(macro_step);
        if (world_.pool.holds(LayerGroup::skin)) {
            run_pass(LavaPass::skin_x);
            run_pass(LavaPass::skin_y);
        }
        steps_ += macro_step.steps;
    }
    book(reports);
    control_.learn(macro_step, active_, reports, step_ratios);
    world_.clock.time = macro_step.end;
}

std::vector<LavaStage> LavaSystem::stages_of(const MacroStep& macro_step) const {
    using enum LavaPass;
    std::vector<LavaStage> stages;
    LavaConstants constants = constants_;
    const auto add = [&](std::initializer_list<LavaPass> passes) {
        for (const LavaPass pass : passes) stages.push_back({pass, constants});
    };
    for (int step = 0; step < macro_step.steps; ++step) {
        constants.time = static_cast<float>(macro_step.start + (step + 1) * macro_step.step());
        constants.steps_done = static_cast<float>(step);
        constants.steps_left = static_cast<float>(macro_step.steps - 1 - step);
        if (step == 0) add({tilt, survey});
        add({drive, flux, transport});
        if (has_roofs_) add({tube_flux, tube_transport});
    }
    return stages;
}

// Cooling and the skin take the constants of the first step. A profile needs each pass by itself.
std::span<const TileReport> LavaSystem::flow_and_cool(const MacroStep& macro_step) {
    const std::vector<LavaStage> stages = stages_of(macro_step);
    constants_ = stages.front().constants;
    if (times == nullptr) {
        passes_->set_constants(constants_);
        if (const std::span<const TileReport> reports = passes_->sweep_and_cool(stages); !reports.empty())
            return reports;
    }
    for (const LavaStage& stage : stages) {
        passes_->set_constants(stage.constants);
        run_pass(stage.pass);
    }
    passes_->set_constants(constants_);
    const PassTimer timer(times, lava_shader_names.back());
    return passes_->cool();
}

std::vector<StepRatios> LavaSystem::choose_step_ratios(int steps) {
    std::vector<StepRatios> step_ratios =
        one_step_ ? std::vector<StepRatios>(active_.size())
                  : graded_step_ratios(neighbourhoods_, control_.step_ratios_of(active_));
    passes_->set_step_ratios(step_ratios);
    for (const StepRatios& tile : step_ratios)
        cell_updates_ += std::int64_t{tile_cells} * ((steps + tile.faces - 1) / tile.faces);
    return step_ratios;
}

void LavaSystem::feed(const MacroStep& macro_step) {
    const LavaSupply::Delivery delivery =
        supply_.delivery(macro_step.start, macro_step.end, macro_step.steps, constants_);
    for (const auto& [tile, depth] : delivery.depth) {
        const int slot = world_.pool.acquire(tile);
        const auto or_zeros = [at = tile](const std::map<TileIndex, TileValues>& tiles) {
            return tiles.contains(at) ? tiles.at(at) : TileValues{};
        };
        world_.pool.write(slot, layer_supply, depth);
        world_.pool.write(slot, layer_supply_warmth, or_zeros(delivery.warmth));
        world_.pool.write(slot, layer_supply_crystals, or_zeros(delivery.crystals));
        control_.wake_around(tile);
    }
    world_.ledger.erupted += delivery.volume;
    world_.ledger.heat_supplied += delivery.heat;
}

void LavaSystem::activate_tiles() {
    std::vector<TileIndex> wanted = all_tiles_ ? world_.pool.all_tiles() : control_.awake();
    std::erase_if(wanted, [this](TileIndex tile) { return !world_.pool.covers(tile); });
    if (wanted == active_) return;
    neighbourhoods_ = world_.pool.neighbourhoods(wanted);
    passes_->set_active_tiles(neighbourhoods_);
    for (const TileIndex tile : wanted) {
        if (!std::binary_search(active_.begin(), active_.end(), tile))
            world_.pool.write(world_.pool.slot_of(tile), layer_soundness,
                              soundness_of(world_.grid(), tile, seed_));
    }
    active_ = std::move(wanted);
}

void LavaSystem::book(std::span<const TileReport> reports) {
    const double area = world_.grid().cell_area();
    Ledger& ledger = world_.ledger;
    for (const TileReport& report : reports) {
        if (!std::ranges::all_of(report, [](float figure) { return std::isfinite(figure); })) {
            throw Failure("the lava solver lost its numbers after {:g} s; try a smaller solver.step_scale",
                          world_.clock.time);
        }
        has_roofs_ = has_roofs_ || report[report_cavity] > 0;
        ledger.left_domain += area * report[report_outflow];
        ledger.heat_left_domain += area * report[report_outflow_heat];
        ledger.heat_to_air += area * report[report_air_heat];
        ledger.heat_to_ground += area * report[report_ground_heat];
        ledger.heat_to_water += area * report[report_water_heat];
        ledger.heat_frozen_in += area * report[report_frozen_heat];
    }
}

void LavaSystem::save(Snapshot& snapshot) const {
    control_.save(snapshot);
    if (has_roofs_) snapshot.memory["lava_has_roofs"] = {1};
    snapshot.memory["lava_work"] = {static_cast<double>(steps_), static_cast<double>(cell_updates_)};
}

void LavaSystem::restore(const Snapshot& snapshot) {
    control_.restore(snapshot);
    has_roofs_ = snapshot.memory.contains("lava_has_roofs");
    const std::vector<double>& work = snapshot.recall("lava_work", 2, 2);
    steps_ = static_cast<std::int64_t>(work[0]);
    cell_updates_ = static_cast<std::int64_t>(work[1]);
    active_.clear();  // slots may have changed
}

}  // namespace scoria
