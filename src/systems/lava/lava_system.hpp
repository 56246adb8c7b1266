#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "core/pass_times.hpp"
#include "systems/lava/lava_passes.hpp"
#include "systems/lava/lava_supply.hpp"
#include "systems/lava/step_control.hpp"

namespace scoria {

/// Depth-averaged Herschel-Bulkley lava that cools, crusts and freezes.
///
/// Equations: ∂h/∂t + ∇·q = supply, and (1/gh) ∂q/∂t = S - S_f(q), with heat, crystals, crust and surface age
/// carried upwind on q. Scheme: q on cell faces, friction and yield implicit, and inertia raised just enough
/// that the step follows the kinematic wave and not the diffusive limit. Boundaries are open.
/// Crust that anchors becomes a roof over a second film, the core, which is driven by its head.
/// It fails where a flow is not thin against its length, as over cliffs, and it has no shear against banks.
/// docs/lava-model.md and docs/crust.md give the laws.
class LavaSystem {
public:
    /// `step_scale` multiplies every limit on the step, and `seed` places the weak spots of roofs.
    LavaSystem(World& world, const LavaSettings& settings, double step_scale, const Backend& backend,
               std::uint64_t seed = 1);

    /// The next macro step, which passes neither the tick's end nor `horizon`.
    [[nodiscard]] MacroStep plan(double tick_length, double horizon = infinity) const {
        return control_.plan(world_.clock, tick_length, supply_, horizon);
    }

    void run(const MacroStep& macro_step);

    /// Goes on with these settings.
    void configure(const LavaSettings& settings, double step_scale);

    /// The same for lava that is already flowing: the ledger follows its heat, and steps start short again.
    void change(const LavaSettings& settings);

    /// Throws InputError for a vent that is not on the terrain, and then changes nothing.
    void replace_vents(const std::vector<Vent>& vents);

    /// Pours as the world's conduits now say.
    void follow_conduits() { supply_.follow(world_.conduits); }
    /// For tiles in which another system has made liquid.
    void wake(std::span<const TileIndex> tiles);
    /// Adds fresh lava of these thicknesses, given on the world's grid.
    void place(const Raster& thickness);

    /// The heat in the liquid, summed from the layers, as the ledger counts it.
    [[nodiscard]] double liquid_heat() const;

    [[nodiscard]] const LavaConstants& constants() const { return constants_; }
    [[nodiscard]] std::span<const TileIndex> active_tiles() const { return active_; }
    [[nodiscard]] std::vector<TileIndex> wet_tiles() const { return control_.wet(); }
    [[nodiscard]] std::int64_t steps() const { return steps_; }
    [[nodiscard]] std::int64_t cell_updates() const { return cell_updates_; }

    void save(Snapshot& snapshot) const;
    void restore(const Snapshot& snapshot);

    /// While set, each pass is waited for and timed.
    PassTimes* times = nullptr;

private:
    void run_pass(LavaPass pass);
    [[nodiscard]] std::vector<LavaStage> stages_of(const MacroStep& macro_step) const;
    std::span<const TileReport> flow_and_cool(const MacroStep& macro_step);
    std::vector<StepRatios> choose_step_ratios(int steps);
    void feed(const MacroStep& macro_step);
    void activate_tiles();
    void book(std::span<const TileReport> reports);

    World& world_;
    std::uint64_t seed_;
    LavaConstants constants_{};
    LavaSupply supply_;
    StepControl control_;
    std::unique_ptr<LavaPasses> passes_;
    void (*finish_)();  // waits for the device, if there is one
    bool one_step_;
    bool all_tiles_;
    std::vector<TileIndex> active_;
    std::vector<Neighbourhood> neighbourhoods_;  // of those
    bool has_roofs_ = false;  // whether any crust has ever anchored; the tube passes are skipped until then
    std::int64_t steps_ = 0;
    std::int64_t cell_updates_ = 0;
};

}  // namespace scoria
