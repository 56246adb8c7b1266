#pragma once

#include <span>
#include <vector>

#include "systems/lava/lava_passes.hpp"
#include "systems/lava/lava_supply.hpp"
#include "world/snapshot.hpp"

namespace scoria {

/// A few equal steps, after which lava cools and the next ones are planned.
struct Burst {
    double start;
    double end;
    int steps;

    [[nodiscard]] double step() const { return (end - start) / steps; }

    /// The same burst stopped at `time`, with steps no longer than they were.
    [[nodiscard]] Burst cut_at(double time) const;
};

/// Decides, from the tiles' reports, how long the next steps are and which tiles they cover.
/// Both back ends share it. All that it remembers goes into snapshots.
class StepControl {
public:
    static constexpr int steps_in_a_burst = 8;

    /// `scale` multiplies every limit on the step.
    StepControl(double cell_size, double scale);

    [[nodiscard]] double scale() const { return scale_; }
    void set_scale(double scale) { scale_ = scale; }

    /// The burst that starts at the clock's time, and passes neither its tick's end, a change of rate nor
    /// `horizon`.
    [[nodiscard]] Burst plan(const Clock& clock, double tick_length, const LavaSupply& supply,
                             double horizon = infinity) const;

    /// The tiles that hold liquid or that it may reach in one burst, in order. Some may be off the lattice.
    [[nodiscard]] const std::vector<TileIndex>& awake() const { return awake_; }

    /// Those that held liquid after the last burst.
    [[nodiscard]] std::vector<TileIndex> wet() const;
    /// Wakes a tile and all its neighbours for the next burst, in which it takes every step.
    void wake_around(TileIndex tile);

    /// The longest stride that each of these tiles allows. They are in order.
    [[nodiscard]] std::vector<int> strides_of(std::span<const TileIndex> tiles) const;

    /// Starts again from a very short step, for lava whose speed is not known yet.
    void restart();

    /// With no strides, every tile took every step.
    void learn(const Burst& burst, std::span<const TileIndex> tiles, std::span<const TileReport> reports,
               std::span<const Strides> taken = {});

    void save(Snapshot& snapshot) const;
    void restore(const Snapshot& snapshot);

private:
    struct WetTile {
        TileIndex tile;
        double thickness;  // of its thickest liquid
        int stride;
    };

    void note_wet_tiles(std::span<const TileIndex> tiles, std::span<const TileReport> reports,
                        std::span<const Strides> taken, double wave, double gravity_power);

    double cell_size_;
    double scale_;
    double step_;  // the longest that the flow itself allows
    std::vector<TileIndex> awake_;
    std::vector<WetTile> wet_;  // in order
    std::vector<TileIndex> hurried_;
};

}  // namespace scoria
