// Takes macro steps as SIMD, with the steps that were planned.

#include "systems/lava/lava_laws.hpp"
#include "systems/lava/stepping/step_ratios.hpp"
#include "systems/lava/stepping/stepper.hpp"
#include "world/passes/pass_runner.hpp"

namespace scoria {
namespace {

// Cooling takes the constants of the first substep.
std::vector<Stage> stages_of(const StepOrder& order) {
    const MacroStep& macro_step = order.macro_step;
    std::vector<Stage> stages;
    stages.reserve(5 * macro_step.steps + 4);
    LavaConstants constants = order.constants;
    const auto add = [&](LavaPass pass, int substep) {
        constants.time = static_cast<float>(macro_step.start + (substep + 1) * macro_step.step());
        constants.steps_done = static_cast<float>(substep);
        constants.steps_left = static_cast<float>(macro_step.steps - 1 - substep);
        stages.emplace_back(pass, constants, substep);
    };
    add(LavaPass::gate, 0);
    for_each_pass(macro_step.steps, constants.has_roofs > 0, add);
    return stages;
}

StepOutcome outcome_of(const StepOrder& order, std::span<const TileIndex> tiles,
                       std::span<const TileReport> reports, std::span<const StepRatios> step_ratios) {
    const MacroStep& macro_step = order.macro_step;
    step_limits::Taken taken{
        macro_step.end - macro_step.start, macro_step.steps, static_cast<int>(tiles.size()), 0, {}};
    for (std::size_t tile = 0; tile < tiles.size(); ++tile) {
        for (int i = 0; i < report_size; ++i)
            taken.all.at(i) = step_limits::combined(i, taken.all.at(i), reports[tile].at(i));
        taken.work += step_limits::work_of(reports[tile], step_ratios[tile].faces);
    }
    const step_limits::StepRules& rules = order.control.rules();
    StepOutcome outcome{next_pace(rules, order.control.pace(), taken), taken.all, {}, taken.steps};
    for (std::size_t tile = 0; tile < tiles.size(); ++tile) {
        const TileReport& report = reports[tile];
        const int step_ratio = step_ratios[tile].faces;
        outcome.tile_steps += (taken.steps + step_ratio - 1) / step_ratio;
        if (report[report_thickness] == 0) continue;
        outcome.wet.push_back({tiles[tile], report[report_thickness],
                               next_step_ratio(rules, taken, outcome.pace.wave, report, step_ratio)});
        std::copy_n(&report[report_to_west], 4, outcome.wet.back().reaches.begin());
    }
    return outcome;
}

class CpuStepper final : public LavaStepper {
public:
    CpuStepper(const World& world, const Backend& backend)
        : world_(world), passes_(lava_passes, world, backend), one_step_(backend.one_step) {}

    void set_tiles(std::vector<Neighbourhood> tiles) override {
        tiles_ = tiles;
        passes_.set_tiles(std::move(tiles));
    }

    std::shared_ptr<StartedStep> start(const StepOrder& order) override {
        const std::vector<StepRatios> step_ratios = step_ratios_for(order.control);
        passes_.times = times;
        passes_.set_step_ratios(step_ratios);
        StepOutcome outcome =
            outcome_of(order, world_.lava_tiles, passes_.run_all(stages_of(order)), step_ratios);
        for (int part = 0; part < order.skin_parts() && world_.pool.holds(LayerGroup::skin); ++part) {
            passes_.run({LavaPass::skin_x, order.skin_constants()});
            passes_.run({LavaPass::skin_y, order.skin_constants()});
        }
        return std::make_shared<StartedStep>(world_.lava_tiles, std::move(outcome));
    }

private:
    [[nodiscard]] std::vector<StepRatios> step_ratios_for(const StepControl& control) const {
        std::vector<int> wanted = allowed_step_ratios(world_.lava_tiles, control.wet(), control.hurried());
        if (one_step_) std::ranges::fill(wanted, 1);
        // Lava that is never slowed must not run into a tile whose step is far too long.
        if (control.rules().delay_share == 0) wanted = graded(tiles_, wanted);
        return with_cells(tiles_, wanted);
    }

    const World& world_;
    PassRunner<report_size> passes_;
    bool one_step_;
    std::vector<Neighbourhood> tiles_;
};

}  // namespace

void pace_lava(void* constants, int step_ratio) {
    LavaConstants& own = *static_cast<LavaConstants*>(constants);
    own = scalar::paced(own, step_ratio);
}

std::unique_ptr<LavaStepper> make_cpu_stepper(const World& world, const Backend& backend) {
    return std::make_unique<CpuStepper>(world, backend);
}

}  // namespace scoria
