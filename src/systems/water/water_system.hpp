#pragma once

#include "systems/water/stroke.hpp"
#include "systems/water/water_passes.hpp"
#include "systems/water/water_sources.hpp"
#include "world/snapshot.hpp"

namespace scoria {

/// Rivers and lakes, and the ground that they move.
///
/// Equations: ∂h/∂t + ∇·q = sources, and Du/Dt = g (S - S_f) with Manning's friction. Sediment rides on q,
/// is picked up by stream power and settles. Scheme: q on cell faces, friction implicit, depths upwind to
/// second order. The edges of the map and the sea swallow water. It fails for waves in water over 2 m deep,
/// which run too slowly. docs/water.md gives the laws.
class WaterSystem {
public:
    /// Gives the world its rivers, and takes them away again when it ends.
    WaterSystem(World& world, const Backend& backend, std::uint64_t seed);
    WaterSystem(const WaterSystem&) = delete;
    WaterSystem& operator=(const WaterSystem&) = delete;
    ~WaterSystem();

    /// Goes on with these. `step_scale` multiplies every limit on the step.
    void configure(const WaterSettings& settings, const std::map<int, Spring>& springs, double step_scale);
    /// Starts again from a short step, for a change of sources or ground.
    void disturb();
    void draw(const Stroke& stroke);
    /// Adds still water of these depths, given on the world's grid.
    void place(const Raster& depth);

    /// The latest end of the next macro step, which does not pass the tick's.
    [[nodiscard]] double horizon(double tick_end) const;
    /// One macro step, after the lava's over the same time.
    void run(double from, double to);

    [[nodiscard]] bool is_moving() const { return !awake_.empty(); }
    [[nodiscard]] std::int64_t steps() const { return steps_; }

    void save(Snapshot& snapshot) const;
    void restore(const Snapshot& snapshot);

    /// While set, each pass is waited for and timed.
    PassTimes* times = nullptr;

private:
    void set_constants(double macro_step, int steps);
    void wake_sources();
    void activate_tiles();
    void write_sources(TileIndex tile);
    void wash_new_tile(TileIndex tile, int slot);
    double exchange(WaterPass pass, std::span<const TileIndex> tiles);
    std::span<const WaterFigures> run_pass(WaterPasses& passes, WaterPass pass);
    void learn(std::span<const WaterFigures> reports);

    World& world_;
    std::uint64_t seed_;
    std::unique_ptr<WaterPasses> passes_;
    std::unique_ptr<WaterPasses> pairs_;  // over the tiles that both pools have
    void (*finish_)();
    WaterSettings settings_;
    double step_scale_ = 1;
    std::map<TileIndex, TileValues> springs_;
    WaterConstants constants_{};
    std::vector<TileIndex> active_;  // in the last macro step, with their sources written

    std::vector<TileIndex> awake_;
    double step_;         // the longest that the flow allows
    double drifted_ = 0;  // widths of the uplift's pattern
    std::int64_t steps_ = 0;
};

}  // namespace scoria
