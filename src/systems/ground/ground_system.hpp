#pragma once

#include "core/pass_times.hpp"
#include "systems/ground/ground_passes.hpp"
#include "systems/ground/ground_settings.hpp"
#include "systems/ground/throats.hpp"
#include "world/snapshot.hpp"

namespace scoria {

/// Tephra once it has landed, and the bed that lava runs on.
///
/// A fall becomes scoria, spatter or lava by the heat of the deposit's top. Scoria relaxes to its angle of
/// repose by rounds of a flux down the steepest slope, hot spatter creeps as a viscous film, and lava drags
/// tephra along and wears and melts rock. Avalanches have no inertia, and a cell keeps totals, not the order
/// of its beds. docs/fountains.md gives the laws.
class GroundSystem {
public:
    GroundSystem(World& world, const Backend& backend);

    GroundSettings settings;

    /// What the other systems have done since the last step.
    struct Causes {
        std::vector<TileIndex> disturbed;  // by a fall or by digging
        std::vector<TileIndex> flooded;
        double recycling = 0;  // as a share of a vent's clasts
    };
    /// Gives the tiles in which it has made liquid.
    std::vector<TileIndex> step(double from, double to, const Causes& causes);
    /// For ground that something else has moved.
    void disturb(std::span<const TileIndex> tiles);
    /// The longest time over which lava may take its bed and its feed as unchanged.
    [[nodiscard]] double longest_coupling_step() const;
    [[nodiscard]] bool is_at_rest() const { return restless_.empty(); }

    void save(Snapshot& snapshot) const;
    void restore(const Snapshot& snapshot);

    /// While set, each pass is waited for and timed.
    PassTimes* times = nullptr;

private:
    void configure(double from, double to);
    void cover(std::vector<TileIndex> tiles, bool acquire_neighbours);
    std::span<const GroundFigures> run(GroundPass pass);
    void creep();
    std::vector<TileIndex> settle();
    void slide(int rounds);
    void avalanche();
    void book(TileIndex tile, const GroundFigures& figures);

    World& world_;
    std::unique_ptr<GroundPasses> passes_;
    void (*finish_)();
    Throats throats_;
    GroundConstants constants_{};
    std::vector<TileIndex> covered_;  // by the passes

    std::vector<TileIndex> restless_;  // not yet at repose
    std::vector<TileIndex> warm_;
    double hottest_ = 0;  // K above the air
    double pace_ = 0;     // m/s of the fastest change that lava feels
};

}  // namespace scoria
