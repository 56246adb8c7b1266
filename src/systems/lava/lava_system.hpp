#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "systems/lava/blockages.hpp"
#include "systems/lava/lava_passes.hpp"
#include "systems/lava/lava_supply.hpp"
#include "systems/lava/stepping/stepper.hpp"
#include "world/system_info.hpp"

namespace scoria {

/// Depth-averaged Herschel-Bulkley lava that cools, crusts and freezes.
///
/// Equations: ∂h/∂t + ∇·q = supply, and (1/gh) ∂q/∂t = S - S_f(q), with heat, crystals, crust and surface age
/// carried upwind on q. Scheme: q on cell faces, friction and yield implicit, and inertia raised just enough
/// that the step follows the kinematic wave and not the diffusive limit. Boundaries are open.
/// Crust that anchors becomes a roof over a second film, the core, which is driven by its head.
/// It fails where a flow is not thin against its length, as over cliffs, and it has no shear against banks.
/// docs/lava-model.md, docs/crust.md and docs/flow-fields.md give the laws.
class LavaSystem final : public System {
public:
    static constexpr std::string_view name = "lava";

    /// Throws InputError for a vent that is not on the terrain.
    LavaSystem(World& world, const Backend& backend);

    void start_afresh(const Setup& setup) override;
    double plan_step(double limit) override;
    void step(double from, double to) override;
    void update_ledger() override;
    void obey(const Change& change) override;
    void hear(const Notice& notice) override;
    void save(State& state) const override;
    void restore(const State& state, std::span<const Command> obeyed) override;
    [[nodiscard]] bool is_moving() const override { return !world_.lava_tiles.empty(); }
    [[nodiscard]] std::vector<Figure> figures(const Measures& measures) const override;
    void time_passes(PassTimes* times) override { stepper_->times = times; }

    /// Adds fresh lava of these thicknesses, given on the world's grid.
    void place(const Raster& thickness);

    /// The heat that is not accounted for, as a share of what air, ground and water have taken.
    [[nodiscard]] double heat_balance_error() const;

    [[nodiscard]] const LavaConstants& constants() const { return constants_; }
    [[nodiscard]] const Blockages& blockages() const { return blockages_; }
    [[nodiscard]] std::int64_t steps() const { return steps_; }
    [[nodiscard]] std::int64_t cell_updates() const { return cell_updates_; }

private:
    void configure();
    void wake(std::span<const TileIndex> tiles);
    void follow(const LayerAssigned& assigned);
    /// Makes a tile's liquid as it will be once this much fresh lava has been added.
    void mix_in_fresh_lava(int slot, const TileValues& added);
    /// Summed from the layers, as the ledger counts it.
    [[nodiscard]] double liquid_heat() const;
    /// Gives the tiles that it has fed.
    std::vector<TileIndex> feed(const MacroStep& macro_step);
    void activate_tiles();
    [[nodiscard]] std::shared_ptr<StartedStep> start(const MacroStep& macro_step);
    [[nodiscard]] bool may_lag() const;
    void book(StartedStep& step);
    void catch_up();

    World& world_;
    LavaConstants constants_{};
    LavaSupply supply_;
    StepControl control_;
    Blockages blockages_;
    std::unique_ptr<LavaStepper> stepper_;
    bool all_tiles_;
    bool on_device_;
    MacroStep planned_{};
    std::shared_ptr<StartedStep> unlearnt_;  // the last macro step, until the control has learnt of it
    bool has_roofs_ = false;  // whether crust has ever been ready to anchor; the tube passes wait for that
    std::int64_t steps_ = 0;
    std::int64_t cell_updates_ = 0;
};

/// The height of the space under a roof, full or drained, in metres; zero where there is no roof. Where a
/// tube is narrower than its cell this is the tube's own height, and not the cell's mean.
Raster tube_raster(const World& world);
/// The part of that height which is empty.
Raster void_raster(const World& world);
/// The thickness of the roof over it.
Raster roof_raster(const World& world);

/// Of the whole flow through the section across each cell, and the width of the channel that carries it. Both
/// are 0 where nothing flows.
Raster discharge_raster(const World& world);
Raster channel_raster(const World& world);

}  // namespace scoria
